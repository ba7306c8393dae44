//! Names cargo's shared library as its file, so that a program linked with it finds it anywhere.
//! Without this, the program may record the path in the target folder. An installed library is
//! linked anew, and has the ABI version in its name.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |key, value: &str| std::env::var(key).is_ok_and(|it| it == value);
    if is("CARGO_CFG_TARGET_VENDOR", "apple") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libcatan.dylib");
    } else if is("CARGO_CFG_TARGET_FAMILY", "unix") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libcatan.so");
    }
}
