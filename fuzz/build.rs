//! Writes a C function that can make each call of `catan.h`, so that a new call is fuzzed at once.
//! Its arguments come from `src/c_calls.rs`, by their types.

use std::{env, fmt::Write, fs, path::Path};

use regex_lite::Regex;

const PRELUDE: &str = r#"#include "catan.h"
uint64_t fuzz_number(void);
size_t fuzz_length(size_t size);
void *fuzz_handle(const char *type, bool is_taken);
const char *fuzz_text(void);
void *fuzz_input(const char *type, size_t size, size_t count, bool may_be_null);
void *fuzz_output(const char *type, size_t size, size_t count);
"#;

struct Call {
    returns: String,
    name: String,
    parameters: Vec<Parameter>,
}

struct Parameter {
    base: String,
    is_const: bool,
    stars: usize,
}

impl Parameter {
    fn read(text: &str) -> Option<Self> {
        let mut words =
            text.split([' ', '*', '\n']).filter(|it| !["", "const", "struct"].contains(it));
        let base = words.next().filter(|_| text != "void")?.to_string();
        Some(Self { base, is_const: text.contains("const "), stars: text.matches('*').count() })
    }

    fn is_length(&self) -> bool {
        self.base == "size_t" && self.stars == 0
    }
}

struct Header {
    calls: Vec<Call>,
    handles: Vec<String>,
}

impl Header {
    fn read(text: &str) -> Self {
        let pattern = |pattern| Regex::new(pattern).unwrap();
        let text = pattern(r"(?s:/\*.*?\*/)|//.*").replace_all(text, "");
        let call = pattern(r"(?m)^(\w[\w ]*[ *])(catan_\w+)\(([^)]*)\);");
        let calls = call.captures_iter(&text).map(|found| Call {
            returns: found[1].trim().into(),
            name: found[2].into(),
            parameters: found[3].split(',').filter_map(Parameter::read).collect(),
        });
        let handle = pattern(r"typedef struct (\w+) (\w+);");
        let handles = handle.captures_iter(&text).filter(|found| found[1] == found[2]);
        Self { calls: calls.collect(), handles: handles.map(|found| found[1].into()).collect() }
    }

    /// A handle that the caller owns, or one that another lends.
    fn handle(&self, base: &str, is_taken: bool) -> String {
        let lenders = self.calls.iter().filter(|call| call.returns.ends_with(&format!("{base} *")));
        lenders.fold(format!("fuzz_handle(\"{base}\", {is_taken})"), |other, lender| {
            let owner = self.handle(&lender.parameters[0].base, false);
            format!("fuzz_number() % 4 ? (void *){}({owner}) : {other}", lender.name)
        })
    }

    /// The statements that make one call and return its status.
    fn body(&self, call: &Call) -> String {
        let (mut body, mut arguments) = (String::new(), Vec::new());
        for (at, parameter) in call.parameters.iter().enumerate() {
            let Parameter { base, is_const, stars } = parameter;
            let is_list =
                *stars == 1 && call.parameters.get(at + 1).is_some_and(Parameter::is_length);
            let is_handle = self.handles.contains(base);
            let count = if is_list && !is_handle {
                write!(body, "size_t a{} = fuzz_length(sizeof({base})); ", at + 1).unwrap();
                format!("a{}", at + 1)
            } else {
                "1".into()
            };
            arguments.push(format!("a{at}"));
            let input = format!("fuzz_input(\"{base}\", sizeof({base}), {count}");
            let value = match stars {
                0 if body.contains(&format!("size_t a{at} =")) => continue,
                0 if base.starts_with("catan_") => format!("*({base} *){input}, false)"),
                0 => "fuzz_number()".into(),
                1 if is_handle => self.handle(base, call.name == format!("{base}_free")),
                1 if *is_const && base == "char" && !is_list => "(void *)fuzz_text()".into(),
                1 if *is_const => format!("{input}, true)"),
                1 => format!("fuzz_output(\"{base}\", sizeof({base}), {count})"),
                _ if is_handle => format!("fuzz_output(\"*{base}\", sizeof(void *), 1)"),
                _ => "fuzz_output(\"pointer\", sizeof(void *), 1)".into(),
            };
            let held = if *stars == 0 { base } else { "void *" };
            write!(body, "{held} a{at} = {value}; ").unwrap();
        }
        let invocation = format!("{}({})", call.name, arguments.join(", "));
        match call.returns.as_str() {
            "catan_status" => format!("{body}return {invocation};"),
            _ => format!("{body}(void){invocation}; return 0;"),
        }
    }

    fn source(&self) -> String {
        let mut source = format!("{PRELUDE}const uint32_t fuzz_calls = {};\n", self.calls.len());
        source += "int32_t fuzz_call(uint32_t number) { switch (number) {\n";
        for (number, call) in self.calls.iter().enumerate() {
            writeln!(source, "case {number}: {{ {} }}", self.body(call)).unwrap();
        }
        source += "} return 0; }\nvoid fuzz_free(const char *type, void *handle) {\n";
        for handle in &self.handles {
            if self.calls.iter().any(|call| call.name == format!("{handle}_free")) {
                writeln!(source, "if (!strcmp(type, \"{handle}\")) {handle}_free(handle);")
                    .unwrap();
            }
        }
        format!("#include <string.h>\n{source}}}\n")
    }
}

fn main() {
    println!("cargo::rerun-if-changed=../include/catan.h");
    let text = fs::read_to_string("../include/catan.h").unwrap();
    let header = Header::read(&text);
    assert!(header.calls.len() >= text.matches("\ncatan_status catan_").count().max(1));
    let path = Path::new(&env::var_os("OUT_DIR").unwrap()).join("calls.c");
    fs::write(&path, header.source()).unwrap();
    cc::Build::new().file(path).include("../include").compile("calls");
}
