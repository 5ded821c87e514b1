// Each directive, and each way of grouping values.

def Sampler_SourceOp : Sampler_Op<"source"> {
  let results = (outs Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict `:` type(results)";
  let resultName = [{ ["first", "second"].get($_index)? }];
}

def Sampler_CutOp : Sampler_Op<"cut", [AllTypesMatch<["cloth", "piece"]>]> {
  let arguments = (ins Sampler_ClothType:$cloth, Sampler_NeedleType:$needle, Optional<Index>:$offset,
                       DefaultValuedAttr<Sampler_Side, "Left">:$side, UnitAttr:$onBias,
                       OptionalAttr<Sampler_FinishAttr>:$finish);
  let results = (outs Sampler_ClothType:$piece);
  let assemblyFormat = [{
    (`bias` $onBias^):(`straight`)? $cloth `,` $needle (`at` $offset^)? (`from` $side^)? (`finish` `` $finish^)?
    attr-dict `:` type($cloth)
  }];
}

def Sampler_PackOp : Sampler_Op<"pack", [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let arguments = (ins Variadic<AnyType>:$items, Optional<I32>:$limit, VariadicOfVariadic<F32, "rowSizes">:$rows,
                       DenseI32ArrayAttr:$rowSizes, OptionalAttr<StrAttr>:$to, UnitAttr:$fragile);
  let results = (outs Variadic<AnyType>:$boxes, Optional<I1>:$isFull);
  let assemblyFormat = [{
    oilist(`items` `(` $items `:` type($items) `)` | `limit` $limit | `rows` ` ` `[` $rows `]` | `to` $to | `fragile` $fragile)
    attr-dict-with-keyword (`->` type($boxes)^)? (`full` type($isFull)^)?
  }];
}

def Sampler_PairOp : Sampler_Op<"pair", [SameVariadicOperandSize]> {
  let arguments = (ins Variadic<AnyInteger>:$lefts, Variadic<AnyFloat>:$rights, I8Attr:$gap,
                       DefaultValuedOptionalAttr<I64ArrayAttr, "{1, 2}">:$order);
  let results = (outs AnyType:$result);
  let assemblyFormat = "`(` operands `)` prop-dict attr-dict `:` functional-type(operands, results)";
}

def Sampler_HemOp : Sampler_Op<"hem"> {
  let arguments = (ins OptionalAttr<I8Attr>:$depth, OptionalAttr<StrAttr>:$style);
  let assemblyFormat = "(`by` $depth^ $style)? attr-dict";
}

def Sampler_CompareOp : Sampler_Op<"compare", [
    SameTypeOperands, TypesMatchWith<"the result is as many i1 as an operand", "lhs", "mask", "$_self.with_element(Type::I1)">]> {
  let arguments = (ins FloatLike:$lhs, FloatLike:$rhs, Sampler_WeaveAttr:$weave, OptionalAttr<Sampler_LabelAttr>:$label);
  let results = (outs BoolLike:$mask);
  let assemblyFormat = "$lhs `,` $rhs $weave (`label` qualified($label)^)? attr-dict `:` type($lhs)";
}

def Sampler_MarkOp : Sampler_Op<"mark", [FirstAttrDerivedResultType]> {
  let arguments = (ins TypedAttrInterface:$value, Variadic<AnyType>:$pins, OptionalAttr<StrAttr>:$note);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{ custom<Pins>($pins, type($pins), "pins") (custom<Note>($note, ref($pins))^)? attr-dict `->` type($result) }];
}

def Sampler_DoneOp : Sampler_Op<"done", [Terminator, ParentOneOf<["LoomOp", "sampler.frames"]>]> {
  let assemblyFormat = "attr-dict";
}

def Sampler_LoomOp : Sampler_Op<"loom", [SingleBlockImplicitTerminator<"DoneOp">]> {
  let regions = (region SizedRegion<1>:$warp, MaxSizedRegion<1>:$weft);
  let assemblyFormat = "$warp (`\\n` `` `then` $weft^)? attr-dict";
  let defaultDialect = "sampler";
  let hasRegionVerifier = true;
}

def Sampler_FramesOp : Sampler_Op<"frames"> {
  let regions = (region VariadicRegion<AnyRegion>:$frames);
  let assemblyFormat = "`[` regions `]` attr-dict";
}

def Sampler_ForkOp : Sampler_Op<"fork", [Terminator]> {
  let successors = (successor AnySuccessor:$first, VariadicSuccessor<AnySuccessor>:$others);
  let assemblyFormat = "successors attr-dict";
}

def Sampler_KnotOp : Sampler_Op<"knot"> {
  let arguments = (ins I32Attr:$turns);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

def Sampler_DarnOp : Sampler_Op<"darn"> {
  let arguments = (ins Variadic<Index>:$rows, DenseI64ArrayAttr:$static_rows);
  let assemblyFormat = "custom<DynamicIndexList>($rows, $static_rows) attr-dict";
  let rules = [IndexList<"row", "rows", "static_rows">];
}

def Sampler_PleatOp : Sampler_Op<"pleat"> {
  let arguments = (ins Variadic<Index>:$widths, DenseI64ArrayAttr:$static_widths);
  let assemblyFormat = [{ `by` custom<DynamicIndexList>($widths, $static_widths, "Paren") attr-dict }];
}

def Sampler_BraidOp : Sampler_Op<"braid"> {
  let arguments = (ins Variadic<Index>:$inputs, AffineMapAttr:$pattern);
  let assemblyFormat = "custom<Pattern>($inputs, $pattern) attr-dict";
}

// Hooks that see all the operands, and that take over the properties.
def Sampler_TallyOp : Sampler_Op<"tally"> {
  let arguments = (ins AnyType:$first, Variadic<AnyType>:$others, I8Attr:$step);
  let assemblyFormat = "$first `[` $others `]` custom<OneType>(ref(operands), type(operands)) custom<Step>(prop-dict) attr-dict";
  let rules = [Rule<"all_equal($_op.operands().types())", "mixes types">];
}

def Sampler_ZipOp : Sampler_Op<"zip", [SameVariadicOperandSize, SameVariadicResultSize]> {
  let arguments = (ins Variadic<I32>:$lefts, Variadic<I32>:$rights);
  let results = (outs Variadic<I8>:$firsts, Variadic<I8>:$seconds);
  let assemblyFormat = "`(` $lefts `)` `(` $rights `)` attr-dict `:` `[` type($firsts) `]` `[` type($seconds) `]`";
}

def Sampler_TagOp : Sampler_Op<"tag"> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$value attr-dict `:` type($result)";
}

def Sampler_PouchOp : Sampler_Op<"pouch", [NoTerminator]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}
