// The enums. Each lists its cases as `value:$Name`, with the numbers of the SPIR-V specification where it has them.

#ifndef SPIRV_ENUMS
#define SPIRV_ENUMS

include "spirv/base.td"

def cases;

class SPIRV_Cases<dag listed> {
  list<EnumCase> all = !foreach(i, !range(!size(listed)), EnumCase<!getdagname(listed, i), !getdagarg<int>(listed, i)>);
}

class SPIRV_Enum<string name, string summary, list<EnumCase> all> : I32Enum<name, summary, all> {
  let cppNamespace = SPIRV_Dialect.cppNamespace;
}

class SPIRV_Flags<string name, string summary, list<EnumCase> all> : I32BitEnum<name, summary, all> {
  let cppNamespace = SPIRV_Dialect.cppNamespace;
}

class SPIRV_CaseAttr<EnumInfo info, string keyword> : EnumAttr<SPIRV_Dialect, info, keyword> {
  let assemblyFormat = "`<` $value `>`";
}

// `#spirv.keyword<Case>`
class SPIRV_EnumAttr<string name, string keyword, dag listed, string summary = "valid SPIR-V " # name>
    : SPIRV_CaseAttr<SPIRV_Enum<name, summary, SPIRV_Cases<listed>.all>, keyword>;

// `#spirv.keyword<Flag|Flag>`
class SPIRV_FlagsAttr<string name, string keyword, dag listed, string summary = "valid SPIR-V " # name>
    : SPIRV_CaseAttr<SPIRV_Flags<name, summary, SPIRV_Cases<listed>.all>, keyword>;

include "spirv/enums/decoration.td"
include "spirv/enums/image.td"
include "spirv/enums/memory.td"
include "spirv/enums/module.td"
include "spirv/enums/numeric.td"
include "spirv/enums/opcode.td"
include "spirv/enums/target.td"

#endif
