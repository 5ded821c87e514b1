func.func @never() -> i8 {
  %0 = ub.poison : vector<2xf32>
  %1 = ub.poison <#ub.poison> : i8
  ub.unreachable
}
