// What optimisers are told about accesses to memory and about loops.

#ifndef LLVM_METADATA
#define LLVM_METADATA

include "llvm/base.td"

// Metadata is printed once, as an alias.
class LLVM_Metadata<string name, string keyword, string text, dag fields, list<Trait> more = []>
    : LLVM_Attr<name, keyword, text, [NativeAttrTrait<"OpAsmAttrInterface">] # more> {
  let parameters = fields;
}

// Optional parameters of one type.
class LLVM_Maybe<string type, list<string> names> {
  dag fields = !dag(ins, !listsplat(OptionalParameter<type>, !size(names)), names);
}

// A type of parameter that admits the attributes which meet a condition.
class LLVM_ParameterKind<string name, code condition, string summary>
    : ParameterType<[name], Attr<RustPred<condition>, summary>, false>;

def : LLVM_ParameterKind<"DistinctAttr", "matches!($_self.kind(), AttributeKind::Distinct(_))", "distinct attribute">;
def : LLVM_ParameterKind<"FusedLoc", "matches!($_self.as_location()?, ::opdef_runtime::Location::Fused { .. })",
                         "fused location">;
def : LLVM_ParameterKind<"TBAANodeAttr", [{has_trait($_self.def(), "TBAANode")}], "TBAA root or type descriptor">;

// Alias analysis

def LLVM_AccessGroupAttr : LLVM_Metadata<"AccessGroup", "access_group", "LLVM dialect access group metadata",
                                         (ins "DistinctAttr":$id)>;

def LLVM_AliasScopeDomainAttr
    : LLVM_Metadata<"AliasScopeDomain", "alias_scope_domain", "LLVM dialect alias scope domain metadata",
                    (ins "Attribute":$id, OptionalParameter<"StringAttr">:$description)>;

def LLVM_AliasScopeAttr : LLVM_Metadata<"AliasScope", "alias_scope", "LLVM dialect alias scope",
    (ins "Attribute":$id, "AliasScopeDomainAttr":$domain, OptionalParameter<"StringAttr">:$description)> {
  let rules = [
    Rule<"$id.is_string() || matches!($id.kind(), AttributeKind::Distinct(_))",
         "id of an alias scope must be a StringAttr or a DistrinctAttr">,
  ];
}

defvar LLVM_tbaaNode = [NativeAttrTrait<"TBAANode">];

def LLVM_TBAARootAttr : LLVM_Metadata<"TBAARoot", "tbaa_root", "LLVM dialect TBAA root metadata",
                                      (ins OptionalParameter<"StringAttr">:$id), LLVM_tbaaNode> {
  let assemblyFormat = "(`<` struct(params)^ `>`)?";
}

def LLVM_TBAAMemberAttr : LLVM_Attr<"TBAAMember", "tbaa_member", "A type within another, and its offset"> {
  let parameters = (ins "TBAANodeAttr":$typeDesc, "int64_t":$offset);
  let assemblyFormat = "`<` params `>`";
}

def LLVM_TBAATypeDescriptorAttr
    : LLVM_Metadata<"TBAATypeDescriptor", "tbaa_type_desc", "LLVM dialect TBAA type metadata",
                    (ins "String":$id, ArrayRefParameter<"TBAAMemberAttr">:$members), LLVM_tbaaNode> {
  let assemblyFormat = "`<` struct($id, custom<TypeMembers>($members)) `>`";
}

def LLVM_TBAATagAttr : LLVM_Metadata<"TBAATag", "tbaa_tag", "LLVM dialect TBAA tag metadata",
  (ins "TBAATypeDescriptorAttr":$base_type, "TBAATypeDescriptorAttr":$access_type, "int64_t":$offset,
       DefaultValuedParameter<"bool", "false">:$constant)>;

def LLVM_MMRATagAttr : LLVM_Metadata<"MMRATag", "mmra_tag", "A tag that relaxes the memory model",
                                     (ins "String":$prefix, "String":$suffix)> {
  let assemblyFormat = "`<` $prefix `` `:` `` $suffix `>`";
}

class LLVM_OptionalArrayOf<Attr item> : OptionalAttr<TypedArrayAttrBase<item, item.summary # " array">>;

// What any op that accesses memory can have.
defvar LLVM_aliasAttributes = (ins
  LLVM_OptionalArrayOf<LLVM_AccessGroupAttr>:$access_groups, LLVM_OptionalArrayOf<LLVM_AliasScopeAttr>:$alias_scopes,
  LLVM_OptionalArrayOf<LLVM_AliasScopeAttr>:$noalias_scopes, LLVM_OptionalArrayOf<LLVM_TBAATagAttr>:$tbaa);

// Loops

class LLVM_Switches<list<string> names> : LLVM_Maybe<"BoolAttr", names>;

// The hints for one transformation. Each follow-up annotates a loop that it leaves behind.
class LLVM_LoopHints<string name, string keyword, string verb, dag fields, list<string> followups = []>
    : LLVM_Metadata<"Loop" # name, "loop_" # keyword, "Whether and how to " # verb,
                    !con(fields, LLVM_Maybe<"LoopAnnotationAttr", !foreach(it, followups, "followup" # it)>.fields)>;

defvar LLVM_disable = LLVM_Switches<["disable"]>.fields;
defvar LLVM_count = LLVM_Maybe<"IntegerAttr", ["count"]>.fields;

def LoopVectorizeAttr : LLVM_LoopHints<"Vectorize", "vectorize", "vectorize a loop",
  !con(LLVM_Switches<["disable", "predicateEnable", "scalableEnable"]>.fields,
       LLVM_Maybe<"IntegerAttr", ["width"]>.fields), ["Vectorized", "Epilogue", "All"]>;
def LoopInterleaveAttr : LLVM_LoopHints<"Interleave", "interleave", "interleave a loop", (ins "IntegerAttr":$count)>;
def LoopUnrollAttr : LLVM_LoopHints<"Unroll", "unroll", "unroll a loop",
  !con(LLVM_disable, LLVM_count, LLVM_Switches<["runtimeDisable", "full"]>.fields), ["Unrolled", "Remainder", "All"]>;
def LoopUnrollAndJamAttr : LLVM_LoopHints<"UnrollAndJam", "unroll_and_jam", "unroll a loop and fuse those inside it",
  !con(LLVM_disable, LLVM_count), ["Outer", "Inner", "RemainderOuter", "RemainderInner", "All"]>;
def LoopLICMAttr : LLVM_LoopHints<"LICM", "licm", "move invariant code out of a loop",
                                  LLVM_Switches<["disable", "versioningDisable"]>.fields>;
def LoopDistributeAttr : LLVM_LoopHints<"Distribute", "distribute", "split a loop", LLVM_disable,
                                        ["Coincident", "Sequential", "Fallback", "All"]>;
def LoopPipelineAttr : LLVM_LoopHints<"Pipeline", "pipeline", "pipeline a loop",
  !con(LLVM_disable, LLVM_Maybe<"IntegerAttr", ["initiationinterval"]>.fields)>;
def LoopPeeledAttr : LLVM_LoopHints<"Peeled", "peeled", "peel a loop", LLVM_count>;
def LoopUnswitchAttr
    : LLVM_LoopHints<"Unswitch", "unswitch", "unswitch a loop", LLVM_Switches<["partialDisable"]>.fields>;

def LoopAnnotationAttr : LLVM_Metadata<"LoopAnnotation", "loop_annotation", "All the hints for one loop", !con(
  LLVM_Switches<["disableNonforced"]>.fields,
  !dag(ins, !foreach(name, ["Vectorize", "Interleave", "Unroll", "UnrollAndJam", "LICM", "Distribute", "Pipeline",
                            "Peeled", "Unswitch"], OptionalParameter<"Loop" # name # "Attr">),
       ["vectorize", "interleave", "unroll", "unrollAndJam", "licm", "distribute", "pipeline", "peeled", "unswitch"]),
  LLVM_Switches<["mustProgress", "isVectorized"]>.fields, LLVM_Maybe<"FusedLoc", ["startLoc", "endLoc"]>.fields,
  (ins OptionalArrayRefParameter<"AccessGroupAttr">:$parallelAccesses))>;

#endif
