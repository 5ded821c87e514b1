// Names and text that must not turn into something else in Rust.

def Sampler_Option : I32EnumAttr<"Option", "*/ \"quoted\" {braces}", [
  I32EnumAttrCase<"None", 0>, I32EnumAttrCase<"Some", 1>, I32EnumAttrCase<"Self", 2>, I32EnumAttrCase<"2d", 3, "2 \"d\"">]>;
def Sampler_Result : I32BitEnumAttr<"Result", "", [I32BitEnumAttrCaseBit<"Ok", 0>, I32BitEnumAttrCaseBit<"Err", 1>]>;
def Sampler_Type : I32Enum<"Type", "", [I32EnumCase<"type", 0>, I32EnumCase<"String", 1>]>;
def Sampler_TypeAttr : EnumAttr<Sampler_Dialect, Sampler_Type, "type">;

def Sampler_SelfType : TypeDef<Sampler_Dialect, "Self"> {
  let mnemonic = "self";
  let parameters = (ins "u8":$new, "Type":$type, OptionalParameter<"Option">:$gen);
}

def Sampler_match : Sampler_Op<"match"> {
  let summary = "``` {0} */ <script> [link] \\";
  let description = [{
    Words, then code that is not Rust:

    ```
    panic!("a doctest");
    ```

        nor is this indented block

    ```rust
    compile_error!("left open");
  }];
  let arguments = (ins I32:$type, I32:$self, Sampler_Option:$match, OptionalAttr<Sampler_Result>:$build,
                       DefaultValuedAttr<Sampler_TypeAttr, "String">:$insert, DefaultValuedStrAttr<StrAttr, "a {b}">:$async);
  let results = (outs I32:$crate);
  let assemblyFormat = "$type `,` $self $match attr-dict";
  let rules = [Rule<"$match != crate::Option::Self_ || $type != $self", "has \"{type}\" */ and {} the same \\ $async">];
}
