// Prints what the package offers to callers, a promise a line, for compat/surface.py.

import { fileURLToPath } from "node:url";
import ts from "typescript";

const entry = fileURLToPath(new URL("../dist/index.d.ts", import.meta.url));
const program = ts.createProgram([entry], { strict: true, module: ts.ModuleKind.NodeNext });
const checker = program.getTypeChecker();

function show(type: ts.Type): string {
  return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
}

function* members(path: string, owner: ts.Type): Iterable<string> {
  for (const member of owner.getProperties()) {
    const isOurs = member.declarations?.[0]?.getSourceFile().fileName.includes("/dist/");
    if (isOurs) yield* value(`${path}.${member.name}`, checker.getTypeOfSymbol(member));
  }
}

function* value(path: string, type: ts.Type): Iterable<string> {
  const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
  if (signatures.length === 0) yield `${path}: ${show(type)}`;
  for (const signature of signatures) {
    yield `${path}() -> ${show(signature.getReturnType())}`;
    for (const [place, parameter] of signature.parameters.entries()) {
      yield `${path}(${place}: ${show(checker.getTypeOfSymbol(parameter))})`;
    }
  }
}

function* declared(path: string, type: ts.Type): Iterable<string> {
  if (type.isUnion()) {
    for (const part of type.types) {
      const kind = part.getProperty("type");
      if (kind) yield* members(`${path}[${show(checker.getTypeOfSymbol(kind))}]`, part);
      else yield `${path}: may be ${show(part)}`;
    }
  } else {
    yield `${path}: type`;
    yield* members(path, type);
  }
}

function* exported(prefix: string, module: ts.Symbol): Iterable<string> {
  for (const name of checker.getExportsOfModule(module)) {
    const it = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
    const path = prefix + name.name;
    if (it.flags & ts.SymbolFlags.Module) {
      yield* exported(`${path}.`, it);
      continue;
    }
    if (it.flags & ts.SymbolFlags.Type) yield* declared(path, checker.getDeclaredTypeOfSymbol(it));
    if (it.flags & ts.SymbolFlags.Value) {
      yield* value(path, checker.getTypeOfSymbol(it));
      yield* members(`static ${path}`, checker.getTypeOfSymbol(it));
    }
  }
}

const source = program.getSourceFile(entry);
const module = source && checker.getSymbolAtLocation(source);
if (!module) throw new Error("build the package first");
console.log([...exported("", module)].join("\n"));
