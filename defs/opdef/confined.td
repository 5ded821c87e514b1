//! Confining an attribute

/// An attribute that also meets some constraints, whose descriptions follow its own.
class ConfinedAttr<Attr attr, list<AttrConstraint> constraints>
    : WrappedAttr<attr, And<!foreach(each, !listconcat([attr], constraints), Is<each>)>,
                  Joined<"", !listconcat([attr], constraints), " ">.text> {
  let isOptional = attr.isOptional;
}

/// All of these; described as "a and b".
class AllAttrOf<list<AttrConstraint> constraints>
    : AttrConstraint<And<!foreach(each, constraints, Is<each>)>, Joined<"", constraints, " and ">.text>;

class IntIs<code test, string summary> : AttrConstraint<RustPred<"$_self.as_int()? " # test>, summary>;

/// Bounds on an integer.
class IntMinValue<int least> : IntIs<">= " # least, "whose minimum value is " # least>;
class IntMaxValue<int most> : IntIs<"<= " # most, "whose maximum value is " # most>;
class IntNEQValue<int value> : IntIs<"!= " # value, "whose value is not " # value>;
class IntIsOneOf<list<int> values>
    : AttrConstraint<RustPred<RustArray<values>.text # ".contains(&$_self.as_int()?)">,
                     "whose value is one of {" # !interleave(values, ", ") # "}">;
def IntNonNegative : IntIs<">= 0", "whose value is non-negative">;
def IntPositive : IntIs<"> 0", "whose value is positive">;
def IntPowerOf2 : AttrConstraint<RustPred<"$_self.as_uint()?.is_power_of_two()">, "whose value is a power of two > 0">;
def IntPositivePowerOf2 : AllAttrOf<[IntPositive, IntPowerOf2]>;
class IntValidAlignment<Attr attr> : ConfinedAttr<attr, [IntPositivePowerOf2]>;

class CountIs<code items, string operator, string words, int count>
    : AttrConstraint<RustPred<items # ".len() " # operator # " " # count>, "with " # words # " " # count # " elements">;

/// Bounds on the length of an array.
class ArrayCount<int count> : CountIs<"$_self.as_array()?", "==", "exactly", count>;
class ArrayMinCount<int count> : CountIs<"$_self.as_array()?", ">=", "at least", count>;
class ArrayMaxCount<int count> : CountIs<"$_self.as_array()?", "<=", "at most", count>;

defvar denseValues = "$_self.cast::<&[i64]>()?";

/// Bounds on the length of a dense array.
class DenseArrayCount<int count> : CountIs<denseValues, "==", "exactly", count>;
class DenseArrayMinCt<int count> : CountIs<denseValues, ">=", "at least", count>;
class DenseArrayMaxCt<int count> : CountIs<denseValues, "<=", "at most", count>;

class DenseArrayIs<DenseArrayAttrBase array, code test, string summary>
    : AttrConstraint<And<[Is<array>, RustPred<"dense_numbers($_self)." # test>]>, summary>;

/// Conditions on the values of a dense array.
class DenseArrayStrictlyPositive<DenseArrayAttrBase array>
    : DenseArrayIs<array, "all(|value| value > rt::support::Number::ZERO)", "whose value is positive">;
class DenseArrayNonNegative<DenseArrayAttrBase array>
    : DenseArrayIs<array, "all(|value| value >= rt::support::Number::ZERO)", "whose value is non-negative">;
class DenseArraySorted<DenseArrayAttrBase array>
    : DenseArrayIs<array, "is_sorted()", "should be in non-decreasing order">;
class DenseArrayStrictlySorted<DenseArrayAttrBase array>
    : DenseArrayIs<array, "is_sorted_by(|a, b| a < b)", "should be in increasing order">;

class NthElementIn<int index, code range, string words>
    : AttrConstraint<RustPred<"(" # range # ").contains(&$_self.as_array()?.get(" # index # ")?.as_int()?)">,
                     "whose " # index # "-th element must be " # words>;

/// Bounds on one element of an array of integers.
class IntArrayNthElemEq<int index, int value> : NthElementIn<index, value # "..=" # value, !cast<string>(value)>;
class IntArrayNthElemMinValue<int index, int least> : NthElementIn<index, least # "..", "at least " # least>;
class IntArrayNthElemMaxValue<int index, int most> : NthElementIn<index, "..=" # most, "at most " # most>;
class IntArrayNthElemInRange<int index, int least, int most>
    : NthElementIn<index, least # "..=" # most, "at least " # least # " and at most " # most>;
