// Debug information.
//
// A composite type or a subprogram that contains itself has a `recId`. Inside it, a node with the same `recId` and
// `isRecSelf` stands for the whole.

#ifndef LLVM_DEBUG_INFO
#define LLVM_DEBUG_INFO

include "llvm/dwarf.td"
include "llvm/metadata.td"

// The kinds of node. Each is a trait, and a type of parameter.
foreach kind = ["Node", "Scope", "Type", "Variable"] in {
  def LLVM_IsDI # kind : NativeAttrTrait<"DI" # kind>;
  def : LLVM_ParameterKind<"DI" # kind # "Attr", "has_trait($_self.def(), \"DI" # kind # "\")",
                           "debug info " # !tolower(kind)>;
}

class LLVM_DINode<string name, string keyword, string text, dag fields, list<Trait> kinds = []>
    : LLVM_Metadata<"DI" # name, "di_" # keyword, text, fields, [LLVM_IsDINode] # kinds>;
class LLVM_DIScope<string name, string keyword, string text, dag fields>
    : LLVM_DINode<name, keyword, text, fields, [LLVM_IsDIScope]>;
class LLVM_DIType<string name, string keyword, string text, dag fields>
    : LLVM_DINode<name, keyword, text, fields, [LLVM_IsDIScope, LLVM_IsDIType]>;

// The format of a node whose flags, which are one string, are the parameter `flags`.
class LLVM_FormatWithFlags<dag fields, string flags, string directive> {
  string text = "`<` struct(" # !interleave(!foreach(i, !range(!size(fields)),
    !if(!eq(!getdagname(fields, i), flags), "custom<" # directive # ">($" # flags # ")",
        "$" # !getdagname(fields, i))), ", ") # ") `>`";
}

// Flags from a bit on. An empty name skips a bit.
class LLVM_Bits<int first, list<string> names> {
  list<EnumCase> cases = !foreach(i, !filter(i, !range(names), !not(!empty(names[i]))),
                                  BitEnumCaseBit<names[i], !add(first, i)>);
}

defvar LLVM_accessBits = LLVM_Bits<0, ["Private", "Protected"]>.cases;

let cppNamespace = LLVM_Dialect.cppNamespace, printBitEnumPrimaryGroups = true in {
  def LLVM_DIFlags : I32BitEnum<"DIFlags", "LLVM DI flags", !listconcat(
    [BitEnumCaseNone<"Zero">], LLVM_accessBits, [BitEnumCaseGroup<"Public", LLVM_accessBits>],
    LLVM_Bits<2, ["FwdDecl", "AppleBlock", "ReservedBit4", "Virtual", "Artificial", "Explicit", "Prototyped",
                  "ObjcClassComplete", "ObjectPointer", "Vector", "StaticMember", "LValueReference", "RValueReference",
                  "ExportSymbols", "SingleInheritance", "", "IntroducedVirtual", "BitField", "NoReturn", "",
                  "TypePassByValue", "TypePassByReference", "EnumClass", "Thunk", "NonTrivial", "BigEndian",
                  "LittleEndian", "AllCallsDescribed"]>.cases)>;
  def LLVM_DISubprogramFlags : I32BitEnum<"DISubprogramFlags", "LLVM DISubprogram flags",
    LLVM_Bits<0, ["Virtual", "PureVirtual", "LocalToUnit", "Definition", "Optimized", "Pure", "Elemental", "Recursive",
                  "MainSubprogram", "Deleted", "", "ObjCDirect"]>.cases>;
}

def LLVM_DIEmissionKind : LLVM_Enum<"DIEmissionKind", "LLVM debug emission kind",
                                    LLVM_Cases<["None", "Full", "LineTablesOnly", "DebugDirectivesOnly"]>.cases>;
def LLVM_DINameTableKind : LLVM_Enum<"DINameTableKind", "LLVM debug name table kind",
                                     LLVM_Cases<["Default", "GNU", "None", "Apple"]>.cases>;

// Parameters that can be left out.
defvar DI_Text = OptionalParameter<"StringAttr">;
defvar DI_Number = DefaultValuedParameter<"unsigned", "0">;
defvar DI_Bits = DefaultValuedParameter<"uint64_t", "0">;
defvar DI_Switch = DefaultValuedParameter<"bool", "false">;
defvar DI_Tag = OptionalParameter<"DwarfTag">;
defvar DI_Encoding = OptionalParameter<"DwarfEncoding">;
defvar DI_Flags = DefaultValuedParameter<"DIFlags", "Zero">;
defvar DI_Id = OptionalParameter<"DistinctAttr">;
defvar DI_File = OptionalParameter<"DIFileAttr">;
defvar DI_Scope = OptionalParameter<"DIScopeAttr">;
defvar DI_Type = OptionalParameter<"DITypeAttr">;
defvar DI_Expression = OptionalParameter<"DIExpressionAttr">;
defvar DI_Bound = OptionalParameter<"Attribute">;
defvar DI_Nodes = OptionalArrayRefParameter<"DINodeAttr">;

// Expressions

def LLVM_DIExpressionElemAttr : LLVM_Attr<"DIExpressionElem", "di_expression_elem", "One step of a DWARF expression"> {
  let parameters = (ins "DwarfOperation":$opcode, OptionalArrayRefParameter<"uint64_t">:$arguments);
  let assemblyFormat = "`` $opcode (`(` custom<ExpressionArguments>(ref($opcode), $arguments)^ `)`)?";
}

def LLVM_DIExpressionAttr : LLVM_Attr<"DIExpression", "di_expression", "A DWARF expression"> {
  let parameters = (ins OptionalArrayRefParameter<"DIExpressionElemAttr">:$operations);
  let assemblyFormat = "`<` (`[` $operations^ `]`)? `>`";
}

// Scopes

def LLVM_DIFileAttr
    : LLVM_DIScope<"File", "file", "A source file", (ins "StringAttr":$name, "StringAttr":$directory)> {
  let assemblyFormat = "`<` $name `in` $directory `>`";
}

def LLVM_DICompileUnitAttr : LLVM_DIScope<"CompileUnit", "compile_unit", "What one run of a compiler was given",
  (ins "DistinctAttr":$id, "DwarfLanguage":$sourceLanguage, "DIFileAttr":$file, DI_Text:$producer, "bool":$isOptimized,
       "DIEmissionKind":$emissionKind, DefaultValuedParameter<"DINameTableKind", "Default">:$nameTableKind,
       DI_Text:$splitDebugFilename)>;

def LLVM_DIModuleAttr : LLVM_DIScope<"Module", "module", "A module of the source language",
  (ins DI_File:$file, DI_Scope:$scope, DI_Text:$name, DI_Text:$configMacros, DI_Text:$includePath, DI_Text:$apinotes,
       DI_Number:$line, DI_Switch:$isDecl)>;

def LLVM_DINamespaceAttr : LLVM_DIScope<"Namespace", "namespace", "A namespace",
  (ins DI_Text:$name, DI_Scope:$scope, "bool":$exportSymbols)>;

def LLVM_DISubprogramAttr : LLVM_DIScope<"Subprogram", "subprogram", "A function of the source",
    (ins DI_Id:$recId, DI_Switch:$isRecSelf, DI_Id:$id, OptionalParameter<"DICompileUnitAttr">:$compileUnit,
         DI_Scope:$scope, DI_Text:$name, DI_Text:$linkageName, DI_File:$file, DI_Number:$line, DI_Number:$scopeLine,
         OptionalParameter<"DISubprogramFlags">:$subprogramFlags, OptionalParameter<"DISubroutineTypeAttr">:$type,
         DI_Nodes:$retainedNodes, DI_Nodes:$annotations)> {
  let assemblyFormat = LLVM_FormatWithFlags<parameters, "subprogramFlags", "SubprogramFlags">.text;
}

def LLVM_DILexicalBlockAttr : LLVM_DIScope<"LexicalBlock", "lexical_block", "A block within a function",
  (ins "DIScopeAttr":$scope, DI_File:$file, DI_Number:$line, DI_Number:$column)>;

def LLVM_DILexicalBlockFile : LLVM_DIScope<"LexicalBlockFile", "lexical_block_file", "A part of a block in one file",
  (ins "DIScopeAttr":$scope, DI_File:$file, "unsigned":$discriminator)>;

def LLVM_DICommonBlockAttr : LLVM_DIScope<"CommonBlock", "common_block", "A common block of Fortran",
  (ins "DIScopeAttr":$scope, OptionalParameter<"DIGlobalVariableAttr">:$decl, "StringAttr":$name, DI_File:$file,
       DI_Number:$line)>;

// Types. Each can also be the scope of its members.

def LLVM_DINullTypeAttr : LLVM_DIType<"NullType", "null_type", "No type, as for a `void` result", (ins)> {
  let assemblyFormat = ?;
}

def LLVM_DIBasicTypeAttr : LLVM_DIType<"BasicType", "basic_type", "A type that the language provides",
  (ins DI_Tag:$tag, "StringAttr":$name, DI_Bits:$sizeInBits, DI_Encoding:$encoding)>;

def LLVM_DIDerivedTypeAttr : LLVM_DIType<"DerivedType", "derived_type", "A pointer, a member or a qualified type",
  (ins DI_Tag:$tag, DI_Text:$name, DI_Type:$baseType, DI_Bits:$sizeInBits, DI_Number:$alignInBits,
       DI_Bits:$offsetInBits, OptionalParameter<"unsigned">:$dwarfAddressSpace,
       OptionalParameter<"DINodeAttr">:$extraData)>;

def LLVM_DICompositeTypeAttr : LLVM_DIType<"CompositeType", "composite_type", "A struct, a union, an enum or an array",
    (ins DI_Id:$recId, DI_Switch:$isRecSelf, DI_Tag:$tag, DI_Text:$name, DI_File:$file, DI_Number:$line,
         DI_Scope:$scope, DI_Type:$baseType, DI_Flags:$flags, DI_Bits:$sizeInBits, DI_Bits:$alignInBits,
         DI_Expression:$dataLocation, DI_Expression:$rank, DI_Expression:$allocated, DI_Expression:$associated,
         DI_Nodes:$elements)> {
  let assemblyFormat = LLVM_FormatWithFlags<parameters, "flags", "NodeFlags">.text;
}

def LLVM_DIStringTypeAttr : LLVM_DIType<"StringType", "string_type", "A string of Fortran",
  (ins DI_Tag:$tag, "StringAttr":$name, DI_Bits:$sizeInBits, DI_Number:$alignInBits,
       OptionalParameter<"DIVariableAttr">:$stringLength, DI_Expression:$stringLengthExp,
       DI_Expression:$stringLocationExp, DI_Encoding:$encoding)>;

def LLVM_DISubroutineTypeAttr : LLVM_DIType<"SubroutineType", "subroutine_type", "A result type, then argument types",
  (ins OptionalParameter<"DwarfConvention">:$callingConvention, OptionalArrayRefParameter<"DITypeAttr">:$types)>;

// Variables and other nodes

def LLVM_DILocalVariableAttr : LLVM_DINode<"LocalVariable", "local_variable", "A variable or an argument of a function",
    (ins "DIScopeAttr":$scope, DI_Text:$name, DI_File:$file, DI_Number:$line, DI_Number:$arg, DI_Number:$alignInBits,
         DI_Type:$type, DI_Flags:$flags), [LLVM_IsDIVariable]> {
  let assemblyFormat = LLVM_FormatWithFlags<parameters, "flags", "NodeFlags">.text;
}

def LLVM_DIGlobalVariable : LLVM_DINode<"GlobalVariable", "global_variable", "A global of the source",
  (ins DI_Scope:$scope, DI_Text:$name, DI_Text:$linkageName, "DIFileAttr":$file, "unsigned":$line, "DITypeAttr":$type,
       DI_Switch:$isLocalToUnit, DI_Switch:$isDefined, DI_Number:$alignInBits), [LLVM_IsDIVariable]>;

def LLVM_DIGlobalVariableExpressionAttr
    : LLVM_Metadata<"DIGlobalVariableExpression", "di_global_variable_expression", "debug info global variable expression",
                    (ins "DIGlobalVariableAttr":$var, DI_Expression:$expr)>;

def LLVM_DILabelAttr : LLVM_DINode<"Label", "label", "A label of the source",
  (ins "DIScopeAttr":$scope, DI_Text:$name, DI_File:$file, DI_Number:$line)>;

def LLVM_DIImportedEntityAttr : LLVM_DINode<"ImportedEntity", "imported_entity", "What a scope imports",
  (ins DI_Tag:$tag, "DIScopeAttr":$scope, "DINodeAttr":$entity, DI_File:$file, DI_Number:$line, DI_Text:$name,
       DI_Nodes:$elements)>;

// A node that is printed where it is used.
class LLVM_DIInlineNode<string name, string keyword, string text, dag fields>
    : LLVM_Attr<"DI" # name, "di_" # keyword, text, [LLVM_IsDINode]> {
  let parameters = fields;
}

def LLVM_DIAnnotationAttr : LLVM_DIInlineNode<"Annotation", "annotation", "A named remark on a subprogram",
  (ins "StringAttr":$name, "StringAttr":$value)>;

def LLVM_DISubrangeAttr : LLVM_DIInlineNode<"Subrange", "subrange", "One dimension of an array",
  (ins DI_Bound:$count, DI_Bound:$lowerBound, DI_Bound:$upperBound, DI_Bound:$stride)>;

def LLVM_DIGenericSubrangeAttr
    : LLVM_DIInlineNode<"GenericSubrange", "generic_subrange", "Each dimension of an array of unknown rank",
                        (ins DI_Bound:$count, "Attribute":$lowerBound, DI_Bound:$upperBound, "Attribute":$stride)>;

#endif
