#ifndef ARITH_FLOATS
#define ARITH_FLOATS

include "arith/base.td"

class Arith_FloatOp<string mnemonic, string text, list<Trait> traits = [], list<string> names = ["lhs", "rhs"]>
    : Arith_SameTypeOp<Arith_Dialect, mnemonic, text, FloatLike, names, Arith_FastMath,
                       !listconcat(traits, [Pure, ElementwiseMappable])>;

def Arith_NegFOp : Arith_FloatOp<"negf", "Flips the sign of a float", names = ["operand"]>;
def Arith_AddFOp : Arith_FloatOp<"addf", "Adds floats", [Commutative]>;
def Arith_SubFOp : Arith_FloatOp<"subf", "Subtracts floats">;
def Arith_MulFOp : Arith_FloatOp<"mulf", "Multiplies floats", [Commutative]>;
def Arith_DivFOp : Arith_FloatOp<"divf", "Divides floats">;
def Arith_RemFOp : Arith_FloatOp<"remf", "Gives the remainder of a division, with the sign of the dividend">;

def Arith_MaximumFOp : Arith_FloatOp<"maximumf", "Picks the greater float, or NaN if either is one", [Commutative]>;
def Arith_MinimumFOp : Arith_FloatOp<"minimumf", "Picks the lesser float, or NaN if either is one", [Commutative]>;
def Arith_MaxNumFOp : Arith_FloatOp<"maxnumf", "Picks the greater float, passing over a NaN", [Commutative]>;
def Arith_MinNumFOp : Arith_FloatOp<"minnumf", "Picks the lesser float, passing over a NaN", [Commutative]>;

#endif
