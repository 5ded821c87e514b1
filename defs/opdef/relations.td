//! Relations between an op's values

class AllMatchTrait<list<string> names, string what, code property>
    : PredOpTrait<"all of {" # !interleave(names, ", ") # "} have same " # what,
                  RustPred<"all_equal(" # !interleave(!foreach(name, names, "$_types(" # name # ")"), ".chain(")
                           # !interleave(!listsplat(")", !size(!tail(names))), "") # ".map(" # property # "))">>;

class TypesMatchPred<string from, string to, code transform>
    : RustPred<"types_match($_types(" # from # "), $_types(" # to # "), "
               # "$_variadic(" # from # ") && $_variadic(" # to # "), " # transform # ")">;

/// These operands, results and typed attributes have one type. Formats and builders infer types from it.
/// Two variadic groups must be equally long, and are compared pair by pair.
class AllTypesMatch<list<string> names>
    : PredOpTrait<"all of {" # !interleave(names, ", ") # "} have same type",
                  And<!listflatten(!foreach(i, !range(names), !foreach(j, !range(i),
                    TypesMatchPred<names[j], names[i], "Some">)))>> {
  list<string> values = names;
}

/// These have one element type, shape, rank or number of elements.
class AllElementTypesMatch<list<string> names> : AllMatchTrait<names, "element type", "Type::element_or_self">;
class AllShapesMatch<list<string> names> : AllMatchTrait<names, "shape", "Type::shape">;
class AllRanksMatch<list<string> names> : AllMatchTrait<names, "rank", "Type::rank">;
class AllElementCountsMatch<list<string> names> : AllMatchTrait<names, "element count", "Type::element_count">;

/// The type of `to` is `transform`, a Rust expression in which `$_self` is the type of `from`. Formats and builders
/// infer types from it. It holds where either is absent. Two variadic groups are compared as by `AllTypesMatch`.
class TypesMatchWith<string summary, string from, string to, code transform>
    : PredOpTrait<summary, TypesMatchPred<from, to, "|from| Some(" # !subst("$_self", "from", transform) # ")">> {
  string lhs = from;
  string rhs = to;
  code transformer = transform;
}
class OptionalTypesMatchWith<string summary, string from, string to, code transform>
    : TypesMatchWith<summary, from, to, transform>;

/// The same for a variadic `to`, whose types `transform` lists.
class RangedTypesMatchWith<string summary, string from, string to, code transform>
    : TypesMatchWith<summary, from, to, transform> {
  let predicate = RustPred<"$_types(" # to # ").eq(owned::<Type>("
                           # !subst("$_self", "$_types(" # from # ").next()?", transform) # "))">;
}

/// The type, or the element type, of an operand or a result meets a constraint.
class TypeIsPred<string name, Type type> : Each<"type", "$_types(" # name # ")", type>;
class TypeIs<string name, Type type> : PredOpTrait<"'" # name # "' is " # type.summary, TypeIsPred<name, type>>;
class ElementTypeIsPred<string name, Type type> : TypeIsPred<name, ShapedContainerType<[type], IsShapedTypePred, "shaped">>;
class ElementTypeIs<string name, Type type>
    : PredOpTrait<"'" # name # "' is " # type.summary, ElementTypeIsPred<name, type>>;

/// The types of some operands meet these constraints in turn, or one row of them.
class InputAddressIsCombinationOf<list<string> names, list<list<Type>> rows, string summary = "">
    : PredOpTrait<!if(!empty(summary),
                      "operands {" # !interleave(names, ", ") # "} match one of the allowed type combinations", summary),
                  Or<!foreach(row, rows, And<!foreach(i, !range(names), TypeIsPred<names[i], row[i]>)>)>>;
class InputMatchesTypes<list<string> names, list<Type> types>
    : InputAddressIsCombinationOf<names, [types], "operands {" # !interleave(names, ", ") # "} match expected types">;

/// A variadic operand has one value for each element of a shaped one, each of the element type.
class ShapedTypeMatchesElementCountAndTypes<string shaped, string elements>
    : RangedTypesMatchWith<"shaped type '" # shaped # "' matches '" # elements # "' element count and types",
                           shaped, elements, "repeat_element($_self)?">;
