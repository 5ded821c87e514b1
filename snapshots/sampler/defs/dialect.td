include "opdef/base.td"

def Draft : Stage<"draft">;
def Final : Stage<"final">;

def Sampler_Dialect : Dialect {
  let name = "sampler";
  let summary = "One use of each feature";
  let stages = [Draft, Final];
  let attributeRules = [OnAttribute<["sampler.level"], [Rule<"$_self.as_int()? < 4", "has '$_name' of $_self">]>];
  let argumentAttributeRules = [Rule<"$_type.is_integer()", "has '$_name' on argument $_index of type '$_type'">];
}

class Sampler_Op<string mnemonic, list<Trait> traits = []> : Op<Sampler_Dialect, mnemonic, traits>;

include "values.td"
include "formats.td"
include "rules.td"
include "traits.td"
include "interfaces.td"
include "patterns.td"
include "availability.td"
include "awkward.td"
#ifdef WITH_VOCABULARY
include "vocabulary.td"
#endif
