//! Enums

/// A case: its Rust name, its number, and its spelling in IR.
class EnumCase<string sym, int val, string spelling = sym> {
  string symbol = sym;
  int value = val;
  string str = spelling;
}
class I32EnumCase<string sym, int val, string spelling = sym> : EnumCase<sym, val, spelling>;
class I32EnumAttrCase<string sym, int val, string spelling = sym> : EnumCase<sym, val, spelling>;
class I64EnumCase<string sym, int val, string spelling = sym> : EnumCase<sym, val, spelling>;
class I64EnumAttrCase<string sym, int val, string spelling = sym> : EnumCase<sym, val, spelling>;

/// A Rust enum. To store it in an op, wrap it in an `EnumAttr`.
class EnumInfo<string name, string desc, list<EnumCase> cases, int width> {
  string className = name;
  string summary = desc;
  list<EnumCase> enumerants = cases;
  int bitwidth = width;
  /// The namespace that MLIR's messages put before its name.
  string cppNamespace = "";
  /// Parse errors call it by its summary, as they do MLIR's newer enums.
  bit errorsUseSummary = false;
  /// Accepted for ODS's sake, with no effect.
  bit genSpecializedAttr = true;
}

class CasesSummary<string summary, string type, list<EnumCase> cases> {
  string text = !if(!empty(summary),
                    "allowed " # type # " cases: " # !interleave(!foreach(case, cases, case.value), ", "), summary);
}

/// An enum of 32 or 64 bits.
class I32Enum<string name, string summary, list<EnumCase> cases>
    : EnumInfo<name, CasesSummary<summary, "i32", cases>.text, cases, 32>;
class I64Enum<string name, string summary, list<EnumCase> cases>
    : EnumInfo<name, CasesSummary<summary, "i64", cases>.text, cases, 64>;

class EnumAttrInfo<string name, string desc, list<EnumCase> cases, I type>
    : EnumInfo<name, desc, cases, type.bitwidth>, Attr<?, desc> {
  let valueType = type;
}

/// An enum that is also an attribute, stored as a plain integer.
class IntEnumAttr<I type, string name, string summary, list<EnumCase> cases>
    : EnumAttrInfo<name, CasesSummary<summary, type.summary, cases>.text, cases, type>;
class I32EnumAttr<string name, string summary, list<EnumCase> cases> : IntEnumAttr<I32, name, summary, cases>;
class I64EnumAttr<string name, string summary, list<EnumCase> cases> : IntEnumAttr<I64, name, summary, cases>;

/// A case of a bit enum: no bit, the bit at a position, or several other cases together.
class BitEnumCaseNone<string sym, string spelling = sym> : EnumCase<sym, 0, spelling>;
class BitEnumCaseBit<string sym, int position, string spelling = sym> : EnumCase<sym, !shl(1, position), spelling>;
class BitEnumCaseGroup<string sym, list<EnumCase> members, string spelling = sym>
    : EnumCase<sym, !foldl(0, members, bits_, member, !or(bits_, member.value)), spelling>;

/// The same under ODS's names, whose widths the enum makes redundant.
class I8BitEnumCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I8BitEnumCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I8BitEnumCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I8BitEnumAttrCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I8BitEnumAttrCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I8BitEnumAttrCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I8BitEnumAttrCaseGroup<string sym, list<EnumCase> members, string s = sym> : BitEnumCaseGroup<sym, members, s>;
class I16BitEnumCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I16BitEnumCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I16BitEnumCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I16BitEnumAttrCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I16BitEnumAttrCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I16BitEnumAttrCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I16BitEnumAttrCaseGroup<string sym, list<EnumCase> members, string s = sym> : BitEnumCaseGroup<sym, members, s>;
class I32BitEnumCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I32BitEnumCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I32BitEnumCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I32BitEnumAttrCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I32BitEnumAttrCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I32BitEnumAttrCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I32BitEnumAttrCaseGroup<string sym, list<EnumCase> members, string s = sym> : BitEnumCaseGroup<sym, members, s>;
class I64BitEnumCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I64BitEnumCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I64BitEnumCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I64BitEnumAttrCaseNone<string sym, string s = sym> : BitEnumCaseNone<sym, s>;
class I64BitEnumAttrCaseBit<string sym, int position, string s = sym> : BitEnumCaseBit<sym, position, s>;
class I64BitEnumAttrCase<string sym, int val, string s = sym> : EnumCase<sym, val, s>;
class I64BitEnumAttrCaseGroup<string sym, list<EnumCase> members, string s = sym> : BitEnumCaseGroup<sym, members, s>;

/// Makes an enum a set of flags.
class BitEnumBase {
  /// What stands between two flags: `|` or `,`, with any spaces.
  string separator = "|";
  /// A group is printed in place of its members.
  bit printBitEnumPrimaryGroups = false;
  /// An op's format prints several flags as one string. It is set for a `BitEnumAttr`, and cannot be changed.
  bit printBitEnumQuoted = false;
}

/// A set of flags.
class BitEnum<string name, string summary, list<EnumCase> cases, int width>
    : EnumInfo<name, summary, cases, width>, BitEnumBase;
class I8BitEnum<string name, string summary, list<EnumCase> cases> : BitEnum<name, summary, cases, 8>;
class I16BitEnum<string name, string summary, list<EnumCase> cases> : BitEnum<name, summary, cases, 16>;
class I32BitEnum<string name, string summary, list<EnumCase> cases> : BitEnum<name, summary, cases, 32>;
class I64BitEnum<string name, string summary, list<EnumCase> cases> : BitEnum<name, summary, cases, 64>;

/// A set of flags that is also an attribute, stored as a plain integer.
class BitEnumAttr<I type, string name, string summary, list<EnumCase> cases>
    : EnumAttrInfo<name, summary, cases, type>, BitEnumBase {
  let printBitEnumQuoted = true;
}
class I8BitEnumAttr<string name, string summary, list<EnumCase> cases> : BitEnumAttr<I8, name, summary, cases>;
class I16BitEnumAttr<string name, string summary, list<EnumCase> cases> : BitEnumAttr<I16, name, summary, cases>;
class I32BitEnumAttr<string name, string summary, list<EnumCase> cases> : BitEnumAttr<I32, name, summary, cases>;
class I64BitEnumAttr<string name, string summary, list<EnumCase> cases> : BitEnumAttr<I64, name, summary, cases>;

/// An enum as a parameter of a type or an attribute.
class EnumParameter<EnumInfo info> : AttrParameter<info.cppNamespace # "::" # info.className> {
  EnumInfo enum = info;
}

/// An enum as a dialect's attribute, `#dialect.keyword<case>` with the format "`<` $value `>`". Accessors and builders
/// deal in the Rust enum.
class EnumAttr<Dialect dialect, EnumInfo info, string keyword = "", list<Trait> traits = []>
    : AttrDef<dialect, info.className, traits> {
  EnumInfo enum = info;
  let summary = info.summary;
  let mnemonic = keyword;
  let parameters = (ins EnumParameter<info>:$value);
  let assemblyFormat = "$value";
}

/// An enum attribute with a default case.
class DefaultValuedEnumAttr<Attr attr, EnumCase case> : DefaultValuedAttr<attr, case.symbol>;
