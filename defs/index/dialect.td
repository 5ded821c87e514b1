#ifndef INDEX_DIALECT
#define INDEX_DIALECT

include "opdef/base.td"

def Index_Dialect : Dialect {
  let name = "index";
  let summary = "Arithmetic on `index`, whose width depends on the target";
  let cppNamespace = "::mlir::index";
  let rustPath = "::opdef_index";
}

class Index_Op<string mnemonic, string text, list<Trait> traits = [Pure]> : Op<Index_Dialect, mnemonic, traits> {
  let summary = text;
}

class Index_LiteralOp<string mnemonic, string text, Attr value, Type type, code name>
    : Index_Op<mnemonic, text, [ConstantLike, Pure]> {
  let arguments = (ins value:$value);
  let results = (outs type:$result);
  let assemblyFormat = "attr-dict $value";
  let resultName = name;
}

def Index_ConstantOp
    : Index_LiteralOp<"constant", "Makes an index of a number", IndexAttr, Index, [{ format!("idx{}", $value) }]>;
def Index_BoolConstantOp
    : Index_LiteralOp<"bool.constant", "Makes a value of `true` or `false`", BoolAttr, I1, "$value.to_string()">;

// As in MLIR, an op of this dialect on poison is left as it is.
class Index_Fold<code result, code poisonIf = "$lhs.is_poison() || $rhs.is_poison()">
    : ScalarFold<result, poisonIf, spreadsPoison = false>;

// `result` gives an `Option` for the scalars `a` and `b`. It is folded only if 32 and 64 bits agree on it.
class Index_BinaryOp<string mnemonic, string text, code result, list<Fold> shortcuts = [], list<Trait> traits = [Pure],
                     code poisonIf = "false"> : Index_Op<mnemonic, text, traits> {
  code meaning = "|a, b| " # result;
  let arguments = (ins Index:$lhs, Index:$rhs);
  let results = (outs Index:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict";
  let folds = !listconcat(
    [Index_Fold<"on_any_target($lhs, $rhs, " # meaning # ")?", "$lhs.is_poison() || $rhs.is_poison() || " # poisonIf>],
    shortcuts);
}

class Index_CommutativeOp<string mnemonic, string text, code result, list<Fold> shortcuts = []>
    : Index_BinaryOp<mnemonic, text, "Some(" # result # ")", shortcuts, [Commutative, Pure]>;

// Dividing by zero is undefined, so a division cannot be moved to where it might not have run.
class Index_DivisionOp<string mnemonic, string text, code result>
    : Index_BinaryOp<mnemonic, text, result, traits = [NoMemoryEffect]>;
class Index_ShiftOp<string mnemonic, string text, code result>
    : Index_BinaryOp<mnemonic, text, result, poisonIf = "$rhs.unsigned() >= 64">;

def Index_ZeroIsNeutral : FoldIf<"$rhs.scalar()?.is_zero()", "$lhs">;

def Index_AddOp : Index_CommutativeOp<"add", "Adds", "a + b", [Index_ZeroIsNeutral]>;
def Index_SubOp : Index_BinaryOp<"sub", "Subtracts", "Some(a - b)", [Index_ZeroIsNeutral]>;
def Index_MulOp : Index_CommutativeOp<"mul", "Multiplies", "a * b", [
  FoldIf<"$rhs.scalar()?.is_one()", "$lhs">,
  FoldIf<"$rhs.scalar()?.is_zero()", "$rhs">,
]>;
def Index_FloorDivSOp
    : Index_DivisionOp<"floordivs", "Divides signed indices, rounding down", "quotient(a, b, true, Rounding::Down)">;
def Index_AndOp : Index_CommutativeOp<"and", "Keeps the bits that are set in both", "a & b">;
def Index_OrOp : Index_CommutativeOp<"or", "Keeps the bits that are set in either", "a | b">;
def Index_XOrOp : Index_CommutativeOp<"xor", "Keeps the bits that are set in just one", "a ^ b">;
def Index_ShlOp : Index_ShiftOp<"shl", "Shifts left", "a.shifted_left(b)">;

defvar Index_Castable = AnyTypeOf<[AnyInteger, Index]>;

foreach sign = [["S", "signed", "true"], ["U", "unsigned", "false"]] in {
  defvar suffix = !tolower(sign[0]);
  defvar kind = sign[1];
  defvar isSigned = sign[2];
  defvar order = "|a, b| a.integer_cmp(*b, " # isSigned # ")";
  def Index_Div#sign[0]#Op : Index_DivisionOp<"div" # suffix, "Divides " # kind # " indices, rounding towards zero",
                                              "quotient(a, b, " # isSigned # ", Rounding::TowardZero)">;
  def Index_CeilDiv#sign[0]#Op : Index_DivisionOp<"ceildiv" # suffix, "Divides " # kind # " indices, rounding up",
                                                  "quotient(a, b, " # isSigned # ", Rounding::Up)">;
  def Index_Rem#sign[0]#Op : Index_DivisionOp<"rem" # suffix, "Gives what `div" # suffix # "` leaves over",
                                              "a.remainder(b, " # isSigned # ")">;
  def Index_Max#sign[0]#Op : Index_CommutativeOp<"max" # suffix, "Picks the greater " # kind # " index",
                                                  "std::cmp::max_by(a, b, " # order # ")">;
  def Index_Min#sign[0]#Op : Index_CommutativeOp<"min" # suffix, "Picks the lesser " # kind # " index",
                                                  "std::cmp::min_by(a, b, " # order # ")">;
  def Index_Shr#sign[0]#Op : Index_ShiftOp<"shr" # suffix, "Shifts right, taking the index as " # kind,
                                           "a.shifted_right(b, " # isSigned # ")">;
  def Index_Cast#sign[0]#Op : Index_Op<"cast" # suffix, "Converts to or from `index`, taking the value as " # kind,
                                       [Pure, CastsIf<"$input.ty().is_index() != $output.ty().is_index()">]> {
    let arguments = (ins Index_Castable:$input);
    let results = (outs Index_Castable:$output);
    let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
    // The dialect has constants of no other types.
    let folds = [Index_Fold<"($_type.is_index() || $_type == Type::I1).then(|| $input." # kind # "())?",
                            "$input.is_poison()">];
  }
}

defvar Index_predicates = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

def Index_CmpPredicate : I32EnumAttr<"IndexCmpPredicate", "index comparison predicate kind",
                                     !foreach(i, !range(Index_predicates), EnumCase<Index_predicates[i], i>)> {
  let cppNamespace = Index_Dialect.cppNamespace;
}
def IndexCmpPredicateAttr : EnumAttr<Index_Dialect, Index_CmpPredicate, "cmp_predicate">;

def Index_CmpOp : Index_Op<"cmp", "Compares indices"> {
  let arguments = (ins IndexCmpPredicateAttr:$pred, Index:$lhs, Index:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "`` $pred `(` $lhs `,` $rhs `)` attr-dict";
  let folds = [
    Index_Fold<"compare_on_any_target($pred, $lhs, $rhs)?">,
    FoldIf<"$lhs == $rhs", "Attribute::filled(Type::I1, $pred.accepts(std::cmp::Ordering::Equal))?">,
  ];
}

def Index_SizeOfOp : Index_Op<"sizeof", "Gives the width of `index` on the target, in bits"> {
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict";
}

include "index/patterns.td"

#endif
