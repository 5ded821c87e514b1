// Ops that read or replace elements at the positions that their operands give.

#ifndef TENSOR_ELEMENTS
#define TENSOR_ELEMENTS

include "tensor/base.td"

def Tensor_ExtractOp : Tensor_Op<"extract", "Gives one element", [
    Pure, IsElementOf<"result type matches element type of tensor", "tensor", "result">], "extracted"> {
  let arguments = (ins AnyRankedTensor:$tensor, Variadic<Index>:$indices);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$tensor `[` $indices `]` attr-dict `:` type($tensor)";
  let rules = [IndicesInto<"tensor", "indices", "incorrect number of indices for extract_element">];
}

def Tensor_InsertOp : Tensor_Op<"insert", "Gives a tensor with one element replaced", [
    Tensor_UpdatesDest, Pure, TypesMatchWith<"result type matches type of dest", "dest", "result", "$_self">,
    IsElementOf<"scalar type matches element type of dest", "dest", "scalar">], "inserted"> {
  let arguments = (ins AnyType:$scalar, AnyRankedTensor:$dest, Variadic<Index>:$indices);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)";
  let rules = [IndicesInto<"dest", "indices", "incorrect number of indices">];
}

// The last dimension of `indices` holds coordinates, for the dimensions of `whole` that `dims` lists.
class Tensor_HasCoordinates<string dims, string whole> : Rules<[
  Let<"dims", "$" # dims>,
  Let<"rank", "$" # whole # ".ty().rank()?">,
  Rule<"!dims.is_empty()", dims # " must be non-empty">,
  Rule<"dims.len() <= rank", dims # " overflow " # whole # " rank">,
  Rule<"*$indices.ty().shape()?.last()? == dims.len() as i64", dims # " length must match the size of last dimension of indices">,
  ForEach<"&position", "dims", [
    Rule<"position >= 0", dims # " value must be non-negative">,
    Rule<"position < rank as i64", dims # " value must be smaller than " # whole # " rank">,
  ]>,
  Rule<"dims.is_sorted_by(|a, b| a < b)", dims # " values must be strictly increasing">,
]>;

// `pieces` has the part of `whole` at each of those coordinates.
class Tensor_HoldsPieces<string pieces, string dims, string whole> : Rules<[
  Let<"[full, reduced]", "gathered($" # whole # ".ty(), $indices.ty(), $" # dims # ")?">,
  Rule<"[full, reduced].contains(&$" # pieces # ".ty())",
       pieces # " type mismatch: expected '${full}' or its rank-reduced variant '${reduced}' (got: '${$" # pieces # ".ty()}')">,
]>;

defvar Tensor_Coordinates = RankedTensorOf<[AnySignlessIntegerOrIndex]>;

def Tensor_GatherOp : Tensor_Op<"gather", "Collects the parts of a tensor at many coordinates", [Pure], "gather"> {
  let arguments = (ins AnyRankedTensor:$source, Tensor_Coordinates:$indices, DenseI64ArrayAttr:$gather_dims, UnitAttr:$unique);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict
    `:` functional-type(operands, results)
  }];
  let rules = [Tensor_HasCoordinates<"gather_dims", "source">, Tensor_HoldsPieces<"result", "gather_dims", "source">];
}

def Tensor_ScatterOp : Tensor_Op<"scatter", "Gives a tensor with the parts at many coordinates replaced", [Pure], "scatter"> {
  let arguments = (ins AnyRankedTensor:$source, AnyRankedTensor:$dest, Tensor_Coordinates:$indices,
                       DenseI64ArrayAttr:$scatter_dims, UnitAttr:$unique);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict
    `:` functional-type(operands, results)
  }];
  let rules = [
    Tensor_HasCoordinates<"scatter_dims", "dest">,
    Rule<"$unique", "requires 'unique' attribute to be set">,
    Tensor_HoldsPieces<"source", "scatter_dims", "dest">,
  ];
}

#endif
