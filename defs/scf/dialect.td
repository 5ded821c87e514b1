#ifndef SCF_DIALECT
#define SCF_DIALECT

include "scf/loops.td"
include "scf/parallel.td"

def SCF_IfOp : SCF_Op<"if", "Runs one of two regions, by a condition", [
    SingleBlockImplicitTerminator<"scf.yield">, RecursiveMemoryEffects, RecursivelySpeculatable, NoRegionArguments,
    RunsOneRegion]> {
  let arguments = (ins I1:$condition);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$thenRegion, MaxSizedRegion<1>:$elseRegion);
  let hasCustomAssemblyFormat = true;
  let rules = [Rule<"$results.is_empty() || !$elseRegion.is_empty()", "must have an else block if defining values">];
}

def SCF_IndexSwitchOp : SCF_Op<"index_switch", "Runs the region of the case that an index equals, or else a default one",
                               [RecursiveMemoryEffects, SingleBlockImplicitTerminator<"scf.yield">, RunsOneRegion]> {
  let arguments = (ins Index:$arg, DenseI64ArrayAttr:$cases);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$defaultRegion, VariadicRegion<SizedRegion<1>>:$caseRegions);
  let assemblyFormat = [{
    $arg attr-dict (`->` type($results)^)? custom<Cases>($cases, $caseRegions) `\n` `` `default` $defaultRegion
  }];
  let rules = [
    Rule<"$caseRegions.len() == $cases.len()", "has ${$caseRegions.len()} case regions but ${$cases.len()} case values">,
    Let<"repeated", "first_repeat($cases)">,
    Rule<"repeated.is_none()", "has duplicate case value: ${repeated}">,
    ForEach<"(position, region)", "$_op.regions().enumerate()", [
      Let<"end", "terminator(region)?">,
      Rule<[{ end.name() == "scf.yield" }], "expected region to end with scf.yield, but got ${end.name()}">,
      Rule<"end.operands().len() == $results.len()",
           "expected each region to return ${$results.len()} values, but ${case_name(position)} returns ${end.operands().len()}",
           notes = [Note<"see yield operation here", "end">]>,
      ForEach<"(index, (given, expected))", "end.operands().types().zip($results.types()).enumerate()", [
        Rule<"given == expected", "expected result #${index} of each region to be '${expected}'",
             notes = [Note<"${case_name(position)} returns '${given}' here", "end">]>,
      ]>,
    ]>,
  ];
}

def SCF_ExecuteRegionOp : SCF_Op<"execute_region", "Runs a region once, so that several blocks can stand where one op can",
                                 [RecursiveMemoryEffects, RunsOneRegion]> {
  let arguments = (ins UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region AnyRegion:$region);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"!$region.is_empty()", "region needs to have at least one block">,
    Rule<"$region.arguments().is_empty()", "region cannot have any arguments">,
  ];
}

def SCF_YieldOp : SCF_Op<"yield", "Ends a region with the values that it gives", [
    Pure, ReturnLike, Terminator, ParentOneOf<["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"]>]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

include "scf/patterns.td"

def SCF_ToBranches : Pass<"convert-scf-to-cf"> {
  let summary = "Turn the loops and conditionals of scf into branches";
  let run = "branches::lower($_ir, $_op)";
}

#endif
