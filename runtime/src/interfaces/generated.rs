// Generated from defs/opdef. Do not edit.

#[allow(unused_imports)]
pub use self::opdef_generated::{ enums::*, * };
#[allow(
    nonstandard_style,
    unused,
    irrefutable_let_patterns,
    clippy::all,
    clippy::pedantic,
    rustdoc::all
)]
mod opdef_generated {
    use super::{ opdef_generated as own, rt };
    #[doc = "The `standard` dialect, for a `Registry`."]
    pub static STANDARD: rt::defs::DialectDef = opdef_definitions::DIALECT_DEF;
    #[doc = "The dialect's named constraints, each with its `description` and its check, `accepts`."]
    pub mod constraints {
    }
    pub(super) mod enums {
        use super::{ own, rt };
    }
    #[doc = r" The traits that are defined here, for `has_trait`."]
    pub mod traits {
        use super::rt;
        #[doc = "The trait `AttrSizedOperandSegments`."]
        pub const AttrSizedOperandSegments: rt::Trait = rt::Trait::named("AttrSizedOperandSegments");
        #[doc = "The trait `AttrSizedResultSegments`."]
        pub const AttrSizedResultSegments: rt::Trait = rt::Trait::named("AttrSizedResultSegments");
        #[doc = "The trait `SameVariadicOperandSize`."]
        pub const SameVariadicOperandSize: rt::Trait = rt::Trait::named("SameVariadicOperandSize");
        #[doc = "The trait `SameVariadicResultSize`."]
        pub const SameVariadicResultSize: rt::Trait = rt::Trait::named("SameVariadicResultSize");
        #[doc = "The trait `SameOperandsAndResultType`."]
        pub const SameOperandsAndResultType: rt::Trait = rt::Trait::named(
            "SameOperandsAndResultType"
        );
        #[doc = "The trait `SameTypeOperands`."]
        pub const SameTypeOperands: rt::Trait = rt::Trait::named("SameTypeOperands");
        #[doc = "The trait `SameOperandsElementType`."]
        pub const SameOperandsElementType: rt::Trait = rt::Trait::named("SameOperandsElementType");
        #[doc = "The trait `SameOperandsAndResultElementType`."]
        pub const SameOperandsAndResultElementType: rt::Trait = rt::Trait::named(
            "SameOperandsAndResultElementType"
        );
        #[doc = "The trait `SameOperandsShape`."]
        pub const SameOperandsShape: rt::Trait = rt::Trait::named("SameOperandsShape");
        #[doc = "The trait `SameOperandsAndResultShape`."]
        pub const SameOperandsAndResultShape: rt::Trait = rt::Trait::named(
            "SameOperandsAndResultShape"
        );
        #[doc = "The trait `SameOperandsAndResultRank`."]
        pub const SameOperandsAndResultRank: rt::Trait = rt::Trait::named(
            "SameOperandsAndResultRank"
        );
        #[doc = "The trait `ResultsAreFloatLike`."]
        pub const ResultsAreFloatLike: rt::Trait = rt::Trait::named("ResultsAreFloatLike");
        #[doc = "The trait `ResultsBroadcastableShape`."]
        pub const ResultsBroadcastableShape: rt::Trait = rt::Trait::named(
            "ResultsBroadcastableShape"
        );
        #[doc = "The trait `Elementwise`."]
        pub const Elementwise: rt::Trait = rt::Trait::named("Elementwise");
        #[doc = "The trait `Scalarizable`."]
        pub const Scalarizable: rt::Trait = rt::Trait::named("Scalarizable");
        #[doc = "The trait `Vectorizable`."]
        pub const Vectorizable: rt::Trait = rt::Trait::named("Vectorizable");
        #[doc = "The trait `Tensorizable`."]
        pub const Tensorizable: rt::Trait = rt::Trait::named("Tensorizable");
        #[doc = "The trait `ElementwiseMappable`."]
        pub const ElementwiseMappable: rt::Trait = rt::Trait::named("ElementwiseMappable");
        #[doc = "The trait `FirstAttrDerivedResultType`."]
        pub const FirstAttrDerivedResultType: rt::Trait = rt::Trait::named(
            "FirstAttrDerivedResultType"
        );
        #[doc = "The trait `Commutative`."]
        pub const Commutative: rt::Trait = rt::Trait::named("Commutative");
        #[doc = "The trait `Idempotent`."]
        pub const Idempotent: rt::Trait = rt::Trait::named("Idempotent");
        #[doc = "The trait `Involution`."]
        pub const Involution: rt::Trait = rt::Trait::named("Involution");
        #[doc = "The trait `ReturnLike`."]
        pub const ReturnLike: rt::Trait = rt::Trait::named("ReturnLike");
        #[doc = "The trait `AffineScope`."]
        pub const AffineScope: rt::Trait = rt::Trait::named("AffineScope");
        #[doc = "The trait `AutomaticAllocationScope`."]
        pub const AutomaticAllocationScope: rt::Trait = rt::Trait::named("AutomaticAllocationScope");
        #[doc = "The trait `MemRefsNormalizable`."]
        pub const MemRefsNormalizable: rt::Trait = rt::Trait::named("MemRefsNormalizable");
        #[doc = "The trait `ConstantLike`."]
        pub const ConstantLike: rt::Trait = rt::Trait::named("ConstantLike");
        #[doc = "The trait `UndefinedValue`."]
        pub const UndefinedValue: rt::Trait = rt::Trait::named("UndefinedValue");
        #[doc = "The trait `PoisonValue`."]
        pub const PoisonValue: rt::Trait = rt::Trait::named("PoisonValue");
        #[doc = "The trait `Terminator`."]
        pub const Terminator: rt::Trait = rt::Trait::named("Terminator");
        #[doc = "The trait `IsolatedFromAbove`."]
        pub const IsolatedFromAbove: rt::Trait = rt::Trait::named("IsolatedFromAbove");
        #[doc = "The trait `ChecksOwnEntryBlock`."]
        pub const ChecksOwnEntryBlock: rt::Trait = rt::Trait::named("ChecksOwnEntryBlock");
        #[doc = "The trait `SingleBlock`."]
        pub const SingleBlock: rt::Trait = rt::Trait::named("SingleBlock");
        #[doc = "The trait `NoRegionArguments`."]
        pub const NoRegionArguments: rt::Trait = rt::Trait::named("NoRegionArguments");
        #[doc = "The trait `NoTerminator`."]
        pub const NoTerminator: rt::Trait = rt::Trait::named("NoTerminator");
        #[doc = "The trait `HasOnlyGraphRegion`."]
        pub const HasOnlyGraphRegion: rt::Trait = rt::Trait::named("HasOnlyGraphRegion");
        #[doc = "The trait `GraphRegionNoTerminator`."]
        pub const GraphRegionNoTerminator: rt::Trait = rt::Trait::named("GraphRegionNoTerminator");
        #[doc = "The trait `Symbol`."]
        pub const Symbol: rt::Trait = rt::Trait::named("Symbol");
        #[doc = "The trait `OptionalSymbol`."]
        pub const OptionalSymbol: rt::Trait = rt::Trait::named("OptionalSymbol");
        #[doc = "The trait `SymbolTable`."]
        pub const SymbolTable: rt::Trait = rt::Trait::named("SymbolTable");
        #[doc = "The trait `NoMemoryEffect`."]
        pub const NoMemoryEffect: rt::Trait = rt::Trait::named("NoMemoryEffect");
        #[doc = "The trait `RecursiveMemoryEffects`."]
        pub const RecursiveMemoryEffects: rt::Trait = rt::Trait::named("RecursiveMemoryEffects");
        #[doc = "The trait `MemoryEffectsOpInterface`. An op that computes its effects on memory"]
        pub const MemoryEffectsOpInterface: rt::Trait = rt::Trait::named("MemoryEffectsOpInterface");
        #[doc = "The trait `AlwaysSpeculatable`."]
        pub const AlwaysSpeculatable: rt::Trait = rt::Trait::named("AlwaysSpeculatable");
        #[doc = "The trait `RecursivelySpeculatable`."]
        pub const RecursivelySpeculatable: rt::Trait = rt::Trait::named("RecursivelySpeculatable");
        #[
            doc = "The trait `ConditionallySpeculatable`. An op that can sometimes run where the program would not have run it"
        ]
        pub const ConditionallySpeculatable: rt::Trait = rt::Trait::named(
            "ConditionallySpeculatable"
        );
        #[doc = "The trait `Pure`."]
        pub const Pure: rt::Trait = rt::Trait::named("Pure");
        #[doc = "The trait `BranchOpInterface`. A terminator that passes operands to its successors"]
        pub const BranchOpInterface: rt::Trait = rt::Trait::named("BranchOpInterface");
        #[doc = "The trait `RegionBranchOpInterface`. An op through whose regions control flows"]
        pub const RegionBranchOpInterface: rt::Trait = rt::Trait::named("RegionBranchOpInterface");
        #[
            doc = "The trait `RegionBranchTerminatorOpInterface`. A terminator that passes operands to a region or to the results of its parent"
        ]
        pub const RegionBranchTerminatorOpInterface: rt::Trait = rt::Trait::named(
            "RegionBranchTerminatorOpInterface"
        );
        #[doc = "The trait `LoopLikeOpInterface`. A loop"]
        pub const LoopLikeOpInterface: rt::Trait = rt::Trait::named("LoopLikeOpInterface");
        #[doc = "The trait `RegionKindInterface`. An op that says which of its regions are graphs"]
        pub const RegionKindInterface: rt::Trait = rt::Trait::named("RegionKindInterface");
        #[doc = "The trait `CallOpInterface`. A call"]
        pub const CallOpInterface: rt::Trait = rt::Trait::named("CallOpInterface");
        #[doc = "The trait `CallableOpInterface`. An op that can be called"]
        pub const CallableOpInterface: rt::Trait = rt::Trait::named("CallableOpInterface");
        #[doc = "The trait `FunctionOpInterface`."]
        pub const FunctionOpInterface: rt::Trait = rt::Trait::named("FunctionOpInterface");
        #[doc = "The trait `InlinableOpInterface`. An op that can refuse to be inlined"]
        pub const InlinableOpInterface: rt::Trait = rt::Trait::named("InlinableOpInterface");
        #[doc = "The trait `SymbolUserOpInterface`. An op that refers to symbols"]
        pub const SymbolUserOpInterface: rt::Trait = rt::Trait::named("SymbolUserOpInterface");
        #[doc = "The trait `CastOpInterface`. A conversion between types"]
        pub const CastOpInterface: rt::Trait = rt::Trait::named("CastOpInterface");
        #[doc = "The trait `InferTypeOpInterface`. An op that computes the types of its results"]
        pub const InferTypeOpInterface: rt::Trait = rt::Trait::named("InferTypeOpInterface");
        #[doc = "The trait `DestinationStyleOpInterface`. An op that is given what it writes into"]
        pub const DestinationStyleOpInterface: rt::Trait = rt::Trait::named(
            "DestinationStyleOpInterface"
        );
        #[doc = "The trait `OpAsmOpInterface`. An op that names its values"]
        pub const OpAsmOpInterface: rt::Trait = rt::Trait::named("OpAsmOpInterface");
        #[doc = "The trait `ShapedType`."]
        pub const ShapedType: rt::Trait = rt::Trait::named("ShapedType");
        #[doc = "The trait `IsTarget`."]
        pub const IsTarget: rt::Trait = rt::Trait::named("IsTarget");
        #[doc = "The trait `RunsOneRegion`."]
        pub const RunsOneRegion: rt::Trait = rt::Trait::named("RunsOneRegion");
        #[doc = "The trait `DeviceMapping`."]
        pub const DeviceMapping: rt::Trait = rt::Trait::named("DeviceMapping");
        #[doc = "The trait `DeviceMask`."]
        pub const DeviceMask: rt::Trait = rt::Trait::named("DeviceMask");
        #[doc = "The trait `ParallelCombining`."]
        pub const ParallelCombining: rt::Trait = rt::Trait::named("ParallelCombining");
        #[doc = "The trait `HoldsParallelCombining`."]
        pub const HoldsParallelCombining: rt::Trait = rt::Trait::named("HoldsParallelCombining");
        #[doc = "The trait `ViewLikeOpInterface`. An op that gives a view of a buffer"]
        pub const ViewLikeOpInterface: rt::Trait = rt::Trait::named("ViewLikeOpInterface");
        #[doc = "The trait `SpeculatableIfDimensionExists`."]
        pub const SpeculatableIfDimensionExists: rt::Trait = rt::Trait::named(
            "SpeculatableIfDimensionExists"
        );
    }
    #[doc(inline)]
    pub use self::opdef_definitions::{ MemoryEffectOpInterface, DynMemoryEffectOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ ConditionallySpeculatable, DynConditionallySpeculatable };
    #[doc(inline)]
    pub use self::opdef_definitions::{ BranchOpInterface, DynBranchOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ RegionBranchOpInterface, DynRegionBranchOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{
        RegionBranchTerminatorOpInterface,
        DynRegionBranchTerminatorOpInterface
    };
    #[doc(inline)]
    pub use self::opdef_definitions::{ LoopLikeOpInterface, DynLoopLikeOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ RegionKindInterface, DynRegionKindInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ CallOpInterface, DynCallOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ CallableOpInterface, DynCallableOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ InlinableOpInterface, DynInlinableOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ SymbolUserOpInterface, DynSymbolUserOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ CastOpInterface, DynCastOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ InferTypeOpInterface, DynInferTypeOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ DestinationStyleOpInterface, DynDestinationStyleOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ OpAsmOpInterface, DynOpAsmOpInterface };
    #[doc(inline)]
    pub use self::opdef_definitions::{ ViewLikeOpInterface, DynViewLikeOpInterface };
    #[doc(hidden)]
    pub mod opdef_definitions {
        use super::super::*;
        use super::{ own, rt };
        use ::std::{ option::Option::{ self, None, Some }, string::String, vec::Vec };
        use rt::{ defs as d, rewriting as w };
        use rt::support::*;
        use rt::{ Attribute, AttributeKind, FloatKind, Op, Origin, Type, TypeKind };
        pub(super) const DIALECT_DEF: d::DialectDef = d::DialectDef {
            name: "standard",
            intrinsic_prefix: "",
            dependencies: &[],
            is_guest: false,
            ops: &[],
            types: &[],
            attributes: &[],
            allows_unknown_ops: false,
            unknown_type: "",
            unknown_attribute: "",
            type_constraints: &[],
            attribute_constraints: &[],
            interfaces: &[
                &INTERFACE_MemoryEffectOpInterface,
                &INTERFACE_ConditionallySpeculatable,
                &INTERFACE_BranchOpInterface,
                &INTERFACE_RegionBranchOpInterface,
                &INTERFACE_RegionBranchTerminatorOpInterface,
                &INTERFACE_LoopLikeOpInterface,
                &INTERFACE_RegionKindInterface,
                &INTERFACE_CallOpInterface,
                &INTERFACE_CallableOpInterface,
                &INTERFACE_InlinableOpInterface,
                &INTERFACE_SymbolUserOpInterface,
                &INTERFACE_CastOpInterface,
                &INTERFACE_InferTypeOpInterface,
                &INTERFACE_DestinationStyleOpInterface,
                &INTERFACE_OpAsmOpInterface,
                &INTERFACE_ViewLikeOpInterface
            ],
            canonicalizations: &[],
            pattern_sets: &[],
            constant_ops: &[],
            passes: &[],
            stages: &[],
            attribute_rules: d::Rules::NONE,
            argument_attribute_rules: d::Rules::NONE,
            result_attribute_rules: d::Rules::NONE,
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that computes its effects on memory\n\n\n\n[`DynMemoryEffectOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `MemoryEffectOpInterface`, and does not implement it",
            note = "write `impl<'a> MemoryEffectOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait MemoryEffectOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Its effects, besides those that it declares."]
            fn get_effects(self,) -> Vec<rt::interfaces::Effect<'a>>;
        }
        pub struct FunctionsOfMemoryEffectOpInterface {
            get_effects: for < 'a > fn(rt::Op<'a>,) -> Vec<rt::interfaces::Effect<'a>>
        }
        impl FunctionsOfMemoryEffectOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: MemoryEffectOpInterface<'a> {
                Self {
                    get_effects: |_subject,| < K::View<'_> as MemoryEffectOpInterface > ::get_effects(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`MemoryEffectOpInterface`]. Get one with `interface::<DynMemoryEffectOpInterface>()`."
            ]
            DynMemoryEffectOpInterface<'a>(rt::Op<'a>, FunctionsOfMemoryEffectOpInterface) = INTERFACE_MemoryEffectOpInterface
        }
        impl<'a> DynMemoryEffectOpInterface<'a> {
            #[doc = "Its effects, besides those that it declares."]
            #[inline]
            pub fn get_effects(self,) -> Vec<rt::interfaces::Effect<'a>> {
                (self.1. get_effects)(self.0,)
            }
        }
        impl<'a> own::MemoryEffectOpInterface<'a> for DynMemoryEffectOpInterface<'a> {
            #[inline]
            fn get_effects(self,) -> Vec<rt::interfaces::Effect<'a>> {
                own::DynMemoryEffectOpInterface::get_effects(self,)
            }
        }
        pub static INTERFACE_MemoryEffectOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "MemoryEffectOpInterface",
            summary: "An op that computes its effects on memory",
            source: "opdef/effects.td",
            methods: &["get_effects() -> Vec<Effect<'a>>"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that can sometimes run where the program would not have run it\n\n\n\n[`DynConditionallySpeculatable`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `ConditionallySpeculatable`, and does not implement it",
            note = "write `impl<'a> ConditionallySpeculatable<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait ConditionallySpeculatable<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Whether this one can."]
            fn get_speculatability(self,) -> rt::interfaces::Speculatability;
        }
        pub struct FunctionsOfConditionallySpeculatable {
            get_speculatability: for < 'a > fn(rt::Op<'a>,) -> rt::interfaces::Speculatability
        }
        impl FunctionsOfConditionallySpeculatable {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: ConditionallySpeculatable<'a> {
                Self {
                    get_speculatability: |_subject,| < K::View<'_> as ConditionallySpeculatable > ::get_speculatability(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`ConditionallySpeculatable`]. Get one with `interface::<DynConditionallySpeculatable>()`."
            ]
            DynConditionallySpeculatable<'a>(rt::Op<'a>, FunctionsOfConditionallySpeculatable) = INTERFACE_ConditionallySpeculatable
        }
        impl<'a> DynConditionallySpeculatable<'a> {
            #[doc = "Whether this one can."]
            #[inline]
            pub fn get_speculatability(self,) -> rt::interfaces::Speculatability {
                (self.1. get_speculatability)(self.0,)
            }
        }
        impl<'a> own::ConditionallySpeculatable<'a> for DynConditionallySpeculatable<'a> {
            #[inline]
            fn get_speculatability(self,) -> rt::interfaces::Speculatability {
                own::DynConditionallySpeculatable::get_speculatability(self,)
            }
        }
        pub static INTERFACE_ConditionallySpeculatable: d::InterfaceDef = d::InterfaceDef {
            name: "ConditionallySpeculatable",
            summary: "An op that can sometimes run where the program would not have run it",
            source: "opdef/effects.td",
            methods: &["get_speculatability() -> Speculatability"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: A terminator that passes operands to its successors\n\n\n\n[`DynBranchOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `BranchOpInterface`, and does not implement it",
            note = "write `impl<'a> BranchOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait BranchOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Which operands go to the successor at an index."]
            fn successor_operands(self, index: usize) -> rt::interfaces::SuccessorOperands;
        }
        pub struct FunctionsOfBranchOpInterface {
            successor_operands: for < 'a > fn(rt::Op<'a>, usize) -> rt::interfaces::SuccessorOperands
        }
        impl FunctionsOfBranchOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: BranchOpInterface<'a> {
                Self {
                    successor_operands: |_subject, index| < K::View<'_> as BranchOpInterface > ::successor_operands(
                        rt::OpView::wrap(_subject),
                        index
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`BranchOpInterface`]. Get one with `interface::<DynBranchOpInterface>()`."
            ]
            DynBranchOpInterface<'a>(rt::Op<'a>, FunctionsOfBranchOpInterface) = INTERFACE_BranchOpInterface
        }
        impl<'a> DynBranchOpInterface<'a> {
            #[doc = "Which operands go to the successor at an index."]
            #[inline]
            pub fn successor_operands(self, index: usize) -> rt::interfaces::SuccessorOperands {
                (self.1. successor_operands)(self.0, index)
            }
        }
        impl<'a> own::BranchOpInterface<'a> for DynBranchOpInterface<'a> {
            #[inline]
            fn successor_operands(self, index: usize) -> rt::interfaces::SuccessorOperands {
                own::DynBranchOpInterface::successor_operands(self, index)
            }
        }
        pub static INTERFACE_BranchOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "BranchOpInterface",
            summary: "A terminator that passes operands to its successors",
            source: "opdef/control_flow.td",
            methods: &["successor_operands(index: usize) -> SuccessorOperands"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op through whose regions control flows\n\n\n\n[`DynRegionBranchOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `RegionBranchOpInterface`, and does not implement it",
            note = "write `impl<'a> RegionBranchOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait RegionBranchOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[
                doc = "Where control can go at the end of a region or, for `None`, when the op starts."
            ]
            fn region_successors(self, from: Option<rt::Region<'a>>) -> Vec<rt::interfaces::RegionSuccessor<'a>>;
            #[doc = "The operands that go to a successor when the op starts; by default none."]
            fn entry_operands(self, to: rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a> {
                let (_self, _op) = (self, *self);
                ({ _op.operands().slice(0 ..0) }) // opdef/control_flow.td
            }
            #[
                doc = "Whether a value of one type may go to one of another; by default, if they are equal."
            ]
            fn are_types_compatible(self, given: rt::Type, taken: rt::Type) -> bool {
                let (_self, _op) = (self, *self);
                ({ given == taken }) // opdef/control_flow.td
            }
        }
        pub struct FunctionsOfRegionBranchOpInterface {
            region_successors: for < 'a > fn(rt::Op<'a>, Option<rt::Region<'a>>) -> Vec<rt::interfaces::RegionSuccessor<'a>>,
            entry_operands: for < 'a > fn(rt::Op<'a>, rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a>,
            are_types_compatible: for < 'a > fn(rt::Op<'a>, rt::Type, rt::Type) -> bool
        }
        impl FunctionsOfRegionBranchOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: RegionBranchOpInterface<'a> {
                Self {
                    region_successors: |_subject, from| < K::View<'_> as RegionBranchOpInterface > ::region_successors(
                        rt::OpView::wrap(_subject),
                        from
                    ),
                    entry_operands: |_subject, to| < K::View<'_> as RegionBranchOpInterface > ::entry_operands(
                        rt::OpView::wrap(_subject),
                        to
                    ),
                    are_types_compatible: |_subject, given, taken| < K::View<'_> as RegionBranchOpInterface > ::are_types_compatible(
                        rt::OpView::wrap(_subject),
                        given,
                        taken
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`RegionBranchOpInterface`]. Get one with `interface::<DynRegionBranchOpInterface>()`."
            ]
            DynRegionBranchOpInterface<'a>(rt::Op<'a>, FunctionsOfRegionBranchOpInterface) = INTERFACE_RegionBranchOpInterface
        }
        impl<'a> DynRegionBranchOpInterface<'a> {
            #[
                doc = "Where control can go at the end of a region or, for `None`, when the op starts."
            ]
            #[inline]
            pub fn region_successors(self, from: Option<rt::Region<'a>>) -> Vec<rt::interfaces::RegionSuccessor<'a>> {
                (self.1. region_successors)(self.0, from)
            }
            #[doc = "The operands that go to a successor when the op starts; by default none."]
            #[inline]
            pub fn entry_operands(self, to: rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a> {
                (self.1. entry_operands)(self.0, to)
            }
            #[
                doc = "Whether a value of one type may go to one of another; by default, if they are equal."
            ]
            #[inline]
            pub fn are_types_compatible(self, given: rt::Type, taken: rt::Type) -> bool {
                (self.1. are_types_compatible)(self.0, given, taken)
            }
        }
        impl<'a> own::RegionBranchOpInterface<'a> for DynRegionBranchOpInterface<'a> {
            #[inline]
            fn region_successors(self, from: Option<rt::Region<'a>>) -> Vec<rt::interfaces::RegionSuccessor<'a>> {
                own::DynRegionBranchOpInterface::region_successors(self, from)
            }
            #[inline]
            fn entry_operands(self, to: rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a> {
                own::DynRegionBranchOpInterface::entry_operands(self, to)
            }
            #[inline]
            fn are_types_compatible(self, given: rt::Type, taken: rt::Type) -> bool {
                own::DynRegionBranchOpInterface::are_types_compatible(self, given, taken)
            }
        }
        pub static INTERFACE_RegionBranchOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "RegionBranchOpInterface",
            summary: "An op through whose regions control flows",
            source: "opdef/control_flow.td",
            methods: &[
                "region_successors(from: Option<Region>) -> Vec<RegionSuccessor<'a>>",
                "entry_operands(to: RegionSuccessor<'a>) -> Values",
                "are_types_compatible(given: Type, taken: Type) -> bool"
            ],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: A terminator that passes operands to a region or to the results of its parent\n\n\n\n[`DynRegionBranchTerminatorOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `RegionBranchTerminatorOpInterface`, and does not implement it",
            note = "write `impl<'a> RegionBranchTerminatorOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait RegionBranchTerminatorOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "The operands that go to a successor."]
            fn operands_for(self, to: rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a> {
                let (_self, _op) = (self, *self);
                ({ _op.operands() }) // opdef/control_flow.td
            }
        }
        pub struct FunctionsOfRegionBranchTerminatorOpInterface {
            operands_for: for < 'a > fn(rt::Op<'a>, rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a>
        }
        impl FunctionsOfRegionBranchTerminatorOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: RegionBranchTerminatorOpInterface<'a> {
                Self {
                    operands_for: |_subject, to| < K::View<'_> as RegionBranchTerminatorOpInterface > ::operands_for(
                        rt::OpView::wrap(_subject),
                        to
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`RegionBranchTerminatorOpInterface`]. Get one with `interface::<DynRegionBranchTerminatorOpInterface>()`."
            ]
            DynRegionBranchTerminatorOpInterface<'a>(
                rt::Op<'a>,
                FunctionsOfRegionBranchTerminatorOpInterface
            ) = INTERFACE_RegionBranchTerminatorOpInterface
        }
        impl<'a> DynRegionBranchTerminatorOpInterface<'a> {
            #[doc = "The operands that go to a successor."]
            #[inline]
            pub fn operands_for(self, to: rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a> {
                (self.1. operands_for)(self.0, to)
            }
        }
        impl<'a> own::RegionBranchTerminatorOpInterface<'a> for DynRegionBranchTerminatorOpInterface<'a> {
            #[inline]
            fn operands_for(self, to: rt::interfaces::RegionSuccessor<'a>) -> rt::Values<'a> {
                own::DynRegionBranchTerminatorOpInterface::operands_for(self, to)
            }
        }
        pub static INTERFACE_RegionBranchTerminatorOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "RegionBranchTerminatorOpInterface",
            summary: "A terminator that passes operands to a region or to the results of its parent",
            source: "opdef/control_flow.td",
            methods: &["operands_for(to: RegionSuccessor<'a>) -> Values"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: A loop\n\n\n\n[`DynLoopLikeOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `LoopLikeOpInterface`, and does not implement it",
            note = "write `impl<'a> LoopLikeOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait LoopLikeOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "The regions that repeat; by default all."]
            fn loop_regions(self,) -> Vec<rt::Region<'a>> {
                let (_self, _op) = (self, *self);
                ({ _op.regions().collect() }) // opdef/control_flow.td
            }
            #[doc = "Its counters, if it has any."]
            fn induction_variables(self,) -> Option<rt::Values<'a>> {
                let (_self, _op) = (self, *self);
                ({ None }) // opdef/control_flow.td
            }
            #[doc = "The operands that the carried values start as."]
            fn inits(self,) -> rt::Values<'a> {
                let (_self, _op) = (self, *self);
                ({ _op.operands().slice(0 ..0) }) // opdef/control_flow.td
            }
            #[doc = "The arguments that hold the carried values."]
            fn region_iter_args(self,) -> rt::Values<'a> {
                let (_self, _op) = (self, *self);
                ({ _op.operands().slice(0 ..0) }) // opdef/control_flow.td
            }
            #[doc = "The carried values for the next round, if a terminator lists them."]
            fn yielded_values(self,) -> Option<rt::Values<'a>> {
                let (_self, _op) = (self, *self);
                ({ None }) // opdef/control_flow.td
            }
            #[doc = "The results that hold the last carried values, if there are such."]
            fn loop_results(self,) -> Option<rt::Values<'a>> {
                let (_self, _op) = (self, *self);
                ({ None }) // opdef/control_flow.td
            }
        }
        pub struct FunctionsOfLoopLikeOpInterface {
            loop_regions: for < 'a > fn(rt::Op<'a>,) -> Vec<rt::Region<'a>>,
            induction_variables: for < 'a > fn(rt::Op<'a>,) -> Option<rt::Values<'a>>,
            inits: for < 'a > fn(rt::Op<'a>,) -> rt::Values<'a>,
            region_iter_args: for < 'a > fn(rt::Op<'a>,) -> rt::Values<'a>,
            yielded_values: for < 'a > fn(rt::Op<'a>,) -> Option<rt::Values<'a>>,
            loop_results: for < 'a > fn(rt::Op<'a>,) -> Option<rt::Values<'a>>
        }
        impl FunctionsOfLoopLikeOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: LoopLikeOpInterface<'a> {
                Self {
                    loop_regions: |_subject,| < K::View<'_> as LoopLikeOpInterface > ::loop_regions(
                        rt::OpView::wrap(_subject),
                    ),
                    induction_variables: |_subject,| < K::View<'_> as LoopLikeOpInterface > ::induction_variables(
                        rt::OpView::wrap(_subject),
                    ),
                    inits: |_subject,| < K::View<'_> as LoopLikeOpInterface > ::inits(
                        rt::OpView::wrap(_subject),
                    ),
                    region_iter_args: |_subject,| < K::View<'_> as LoopLikeOpInterface > ::region_iter_args(
                        rt::OpView::wrap(_subject),
                    ),
                    yielded_values: |_subject,| < K::View<'_> as LoopLikeOpInterface > ::yielded_values(
                        rt::OpView::wrap(_subject),
                    ),
                    loop_results: |_subject,| < K::View<'_> as LoopLikeOpInterface > ::loop_results(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`LoopLikeOpInterface`]. Get one with `interface::<DynLoopLikeOpInterface>()`."
            ]
            DynLoopLikeOpInterface<'a>(rt::Op<'a>, FunctionsOfLoopLikeOpInterface) = INTERFACE_LoopLikeOpInterface
        }
        impl<'a> DynLoopLikeOpInterface<'a> {
            #[doc = "The regions that repeat; by default all."]
            #[inline]
            pub fn loop_regions(self,) -> Vec<rt::Region<'a>> { (self.1. loop_regions)(self.0,) }
            #[doc = "Its counters, if it has any."]
            #[inline]
            pub fn induction_variables(self,) -> Option<rt::Values<'a>> {
                (self.1. induction_variables)(self.0,)
            }
            #[doc = "The operands that the carried values start as."]
            #[inline]
            pub fn inits(self,) -> rt::Values<'a> { (self.1. inits)(self.0,) }
            #[doc = "The arguments that hold the carried values."]
            #[inline]
            pub fn region_iter_args(self,) -> rt::Values<'a> { (self.1. region_iter_args)(self.0,) }
            #[doc = "The carried values for the next round, if a terminator lists them."]
            #[inline]
            pub fn yielded_values(self,) -> Option<rt::Values<'a>> {
                (self.1. yielded_values)(self.0,)
            }
            #[doc = "The results that hold the last carried values, if there are such."]
            #[inline]
            pub fn loop_results(self,) -> Option<rt::Values<'a>> { (self.1. loop_results)(self.0,) }
        }
        impl<'a> own::LoopLikeOpInterface<'a> for DynLoopLikeOpInterface<'a> {
            #[inline]
            fn loop_regions(self,) -> Vec<rt::Region<'a>> {
                own::DynLoopLikeOpInterface::loop_regions(self,)
            }
            #[inline]
            fn induction_variables(self,) -> Option<rt::Values<'a>> {
                own::DynLoopLikeOpInterface::induction_variables(self,)
            }
            #[inline]
            fn inits(self,) -> rt::Values<'a> { own::DynLoopLikeOpInterface::inits(self,) }
            #[inline]
            fn region_iter_args(self,) -> rt::Values<'a> {
                own::DynLoopLikeOpInterface::region_iter_args(self,)
            }
            #[inline]
            fn yielded_values(self,) -> Option<rt::Values<'a>> {
                own::DynLoopLikeOpInterface::yielded_values(self,)
            }
            #[inline]
            fn loop_results(self,) -> Option<rt::Values<'a>> {
                own::DynLoopLikeOpInterface::loop_results(self,)
            }
        }
        pub static INTERFACE_LoopLikeOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "LoopLikeOpInterface",
            summary: "A loop",
            source: "opdef/control_flow.td",
            methods: &[
                "loop_regions() -> Vec<Region>",
                "induction_variables() -> Option<Values>",
                "inits() -> Values",
                "region_iter_args() -> Values",
                "yielded_values() -> Option<Values>",
                "loop_results() -> Option<Values>"
            ],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that says which of its regions are graphs\n\n\n\n[`DynRegionKindInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `RegionKindInterface`, and does not implement it",
            note = "write `impl<'a> RegionKindInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait RegionKindInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Whether one of its regions is a graph."]
            fn is_graph_region(self, region: rt::Region<'a>) -> bool;
        }
        pub struct FunctionsOfRegionKindInterface {
            is_graph_region: for < 'a > fn(rt::Op<'a>, rt::Region<'a>) -> bool
        }
        impl FunctionsOfRegionKindInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: RegionKindInterface<'a> {
                Self {
                    is_graph_region: |_subject, region| < K::View<'_> as RegionKindInterface > ::is_graph_region(
                        rt::OpView::wrap(_subject),
                        region
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`RegionKindInterface`]. Get one with `interface::<DynRegionKindInterface>()`."
            ]
            DynRegionKindInterface<'a>(rt::Op<'a>, FunctionsOfRegionKindInterface) = INTERFACE_RegionKindInterface
        }
        impl<'a> DynRegionKindInterface<'a> {
            #[doc = "Whether one of its regions is a graph."]
            #[inline]
            pub fn is_graph_region(self, region: rt::Region<'a>) -> bool {
                (self.1. is_graph_region)(self.0, region)
            }
        }
        impl<'a> own::RegionKindInterface<'a> for DynRegionKindInterface<'a> {
            #[inline]
            fn is_graph_region(self, region: rt::Region<'a>) -> bool {
                own::DynRegionKindInterface::is_graph_region(self, region)
            }
        }
        pub static INTERFACE_RegionKindInterface: d::InterfaceDef = d::InterfaceDef {
            name: "RegionKindInterface",
            summary: "An op that says which of its regions are graphs",
            source: "opdef/control_flow.td",
            methods: &["is_graph_region(region: Region) -> bool"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: A call\n\n\n\n[`DynCallOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `CallOpInterface`, and does not implement it",
            note = "write `impl<'a> CallOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait CallOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "What it calls."]
            fn call_target(self,) -> rt::interfaces::Callee<'a>;
            #[doc = "The operands that the callee gets."]
            fn call_arguments(self,) -> rt::Values<'a>;
            #[
                doc = "The name of the op that converts a value where the call and its callee differ in a type, if there is one."
            ]
            fn conversion_op(self,) -> Option<&'static str> {
                let (_self, _op) = (self, *self);
                ({ None }) // opdef/calls.td
            }
        }
        pub struct FunctionsOfCallOpInterface {
            call_target: for < 'a > fn(rt::Op<'a>,) -> rt::interfaces::Callee<'a>,
            call_arguments: for < 'a > fn(rt::Op<'a>,) -> rt::Values<'a>,
            conversion_op: for < 'a > fn(rt::Op<'a>,) -> Option<&'static str>
        }
        impl FunctionsOfCallOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: CallOpInterface<'a> {
                Self {
                    call_target: |_subject,| < K::View<'_> as CallOpInterface > ::call_target(
                        rt::OpView::wrap(_subject),
                    ),
                    call_arguments: |_subject,| < K::View<'_> as CallOpInterface > ::call_arguments(
                        rt::OpView::wrap(_subject),
                    ),
                    conversion_op: |_subject,| < K::View<'_> as CallOpInterface > ::conversion_op(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`CallOpInterface`]. Get one with `interface::<DynCallOpInterface>()`."
            ]
            DynCallOpInterface<'a>(rt::Op<'a>, FunctionsOfCallOpInterface) = INTERFACE_CallOpInterface
        }
        impl<'a> DynCallOpInterface<'a> {
            #[doc = "What it calls."]
            #[inline]
            pub fn call_target(self,) -> rt::interfaces::Callee<'a> { (self.1. call_target)(self.0,) }
            #[doc = "The operands that the callee gets."]
            #[inline]
            pub fn call_arguments(self,) -> rt::Values<'a> { (self.1. call_arguments)(self.0,) }
            #[
                doc = "The name of the op that converts a value where the call and its callee differ in a type, if there is one."
            ]
            #[inline]
            pub fn conversion_op(self,) -> Option<&'static str> { (self.1. conversion_op)(self.0,) }
        }
        impl<'a> own::CallOpInterface<'a> for DynCallOpInterface<'a> {
            #[inline]
            fn call_target(self,) -> rt::interfaces::Callee<'a> {
                own::DynCallOpInterface::call_target(self,)
            }
            #[inline]
            fn call_arguments(self,) -> rt::Values<'a> {
                own::DynCallOpInterface::call_arguments(self,)
            }
            #[inline]
            fn conversion_op(self,) -> Option<&'static str> {
                own::DynCallOpInterface::conversion_op(self,)
            }
        }
        pub static INTERFACE_CallOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "CallOpInterface",
            summary: "A call",
            source: "opdef/calls.td",
            methods: &[
                "call_target() -> Callee<'a>",
                "call_arguments() -> Values",
                "conversion_op() -> Option<&'static str>"
            ],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that can be called\n\n\n\n[`DynCallableOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `CallableOpInterface`, and does not implement it",
            note = "write `impl<'a> CallableOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait CallableOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Its body, unless it is only declared."]
            fn callable_region(self,) -> Option<rt::Region<'a>> {
                let (_self, _op) = (self, *self);
                ({ _op.regions().next().filter(|body| !body.is_empty()) }) // opdef/calls.td
            }
            #[doc = "The types of its arguments."]
            fn argument_types(self,) -> Vec<rt::Type>;
            #[doc = "The types of its results."]
            fn result_types(self,) -> Vec<rt::Type>;
            #[
                doc = "The name of the op that jumps to one block with all its operands, which inlining several blocks needs."
            ]
            fn jump_op(self,) -> Option<&'static str> {
                let (_self, _op) = (self, *self);
                ({ None }) // opdef/calls.td
            }
        }
        pub struct FunctionsOfCallableOpInterface {
            callable_region: for < 'a > fn(rt::Op<'a>,) -> Option<rt::Region<'a>>,
            argument_types: for < 'a > fn(rt::Op<'a>,) -> Vec<rt::Type>,
            result_types: for < 'a > fn(rt::Op<'a>,) -> Vec<rt::Type>,
            jump_op: for < 'a > fn(rt::Op<'a>,) -> Option<&'static str>
        }
        impl FunctionsOfCallableOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: CallableOpInterface<'a> {
                Self {
                    callable_region: |_subject,| < K::View<'_> as CallableOpInterface > ::callable_region(
                        rt::OpView::wrap(_subject),
                    ),
                    argument_types: |_subject,| < K::View<'_> as CallableOpInterface > ::argument_types(
                        rt::OpView::wrap(_subject),
                    ),
                    result_types: |_subject,| < K::View<'_> as CallableOpInterface > ::result_types(
                        rt::OpView::wrap(_subject),
                    ),
                    jump_op: |_subject,| < K::View<'_> as CallableOpInterface > ::jump_op(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`CallableOpInterface`]. Get one with `interface::<DynCallableOpInterface>()`."
            ]
            DynCallableOpInterface<'a>(rt::Op<'a>, FunctionsOfCallableOpInterface) = INTERFACE_CallableOpInterface
        }
        impl<'a> DynCallableOpInterface<'a> {
            #[doc = "Its body, unless it is only declared."]
            #[inline]
            pub fn callable_region(self,) -> Option<rt::Region<'a>> {
                (self.1. callable_region)(self.0,)
            }
            #[doc = "The types of its arguments."]
            #[inline]
            pub fn argument_types(self,) -> Vec<rt::Type> { (self.1. argument_types)(self.0,) }
            #[doc = "The types of its results."]
            #[inline]
            pub fn result_types(self,) -> Vec<rt::Type> { (self.1. result_types)(self.0,) }
            #[
                doc = "The name of the op that jumps to one block with all its operands, which inlining several blocks needs."
            ]
            #[inline]
            pub fn jump_op(self,) -> Option<&'static str> { (self.1. jump_op)(self.0,) }
        }
        impl<'a> own::CallableOpInterface<'a> for DynCallableOpInterface<'a> {
            #[inline]
            fn callable_region(self,) -> Option<rt::Region<'a>> {
                own::DynCallableOpInterface::callable_region(self,)
            }
            #[inline]
            fn argument_types(self,) -> Vec<rt::Type> {
                own::DynCallableOpInterface::argument_types(self,)
            }
            #[inline]
            fn result_types(self,) -> Vec<rt::Type> {
                own::DynCallableOpInterface::result_types(self,)
            }
            #[inline]
            fn jump_op(self,) -> Option<&'static str> { own::DynCallableOpInterface::jump_op(self,) }
        }
        pub static INTERFACE_CallableOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "CallableOpInterface",
            summary: "An op that can be called",
            source: "opdef/calls.td",
            methods: &[
                "callable_region() -> Option<Region>",
                "argument_types() -> Vec<Type>",
                "result_types() -> Vec<Type>",
                "jump_op() -> Option<&'static str>"
            ],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that can refuse to be inlined\n\n\n\n[`DynInlinableOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `InlinableOpInterface`, and does not implement it",
            note = "write `impl<'a> InlinableOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait InlinableOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Whether it agrees to the inlining of this call."]
            fn allows_inlining(self, call: rt::Op<'a>) -> bool;
        }
        pub struct FunctionsOfInlinableOpInterface {
            allows_inlining: for < 'a > fn(rt::Op<'a>, rt::Op<'a>) -> bool
        }
        impl FunctionsOfInlinableOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: InlinableOpInterface<'a> {
                Self {
                    allows_inlining: |_subject, call| < K::View<'_> as InlinableOpInterface > ::allows_inlining(
                        rt::OpView::wrap(_subject),
                        call
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`InlinableOpInterface`]. Get one with `interface::<DynInlinableOpInterface>()`."
            ]
            DynInlinableOpInterface<'a>(rt::Op<'a>, FunctionsOfInlinableOpInterface) = INTERFACE_InlinableOpInterface
        }
        impl<'a> DynInlinableOpInterface<'a> {
            #[doc = "Whether it agrees to the inlining of this call."]
            #[inline]
            pub fn allows_inlining(self, call: rt::Op<'a>) -> bool {
                (self.1. allows_inlining)(self.0, call)
            }
        }
        impl<'a> own::InlinableOpInterface<'a> for DynInlinableOpInterface<'a> {
            #[inline]
            fn allows_inlining(self, call: rt::Op<'a>) -> bool {
                own::DynInlinableOpInterface::allows_inlining(self, call)
            }
        }
        pub static INTERFACE_InlinableOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "InlinableOpInterface",
            summary: "An op that can refuse to be inlined",
            source: "opdef/calls.td",
            methods: &["allows_inlining(call: Op) -> bool"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that refers to symbols\n\n\n\n[`DynSymbolUserOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `SymbolUserOpInterface`, and does not implement it",
            note = "write `impl<'a> SymbolUserOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait SymbolUserOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Checks the symbols, once the table around the op is whole."]
            fn verify_symbol_uses(self, findings: &mut rt::defs::Findings) {
                let (_self, _op) = (self, *self);
                ({ () }) // opdef/calls.td
            }
        }
        pub struct FunctionsOfSymbolUserOpInterface {
            verify_symbol_uses: for < 'a > fn(rt::Op<'a>, &mut rt::defs::Findings)
        }
        impl FunctionsOfSymbolUserOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: SymbolUserOpInterface<'a> {
                Self {
                    verify_symbol_uses: |_subject, findings| < K::View<'_> as SymbolUserOpInterface > ::verify_symbol_uses(
                        rt::OpView::wrap(_subject),
                        findings
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`SymbolUserOpInterface`]. Get one with `interface::<DynSymbolUserOpInterface>()`."
            ]
            DynSymbolUserOpInterface<'a>(rt::Op<'a>, FunctionsOfSymbolUserOpInterface) = INTERFACE_SymbolUserOpInterface
        }
        impl<'a> DynSymbolUserOpInterface<'a> {
            #[doc = "Checks the symbols, once the table around the op is whole."]
            #[inline]
            pub fn verify_symbol_uses(self, findings: &mut rt::defs::Findings) {
                (self.1. verify_symbol_uses)(self.0, findings)
            }
        }
        impl<'a> own::SymbolUserOpInterface<'a> for DynSymbolUserOpInterface<'a> {
            #[inline]
            fn verify_symbol_uses(self, findings: &mut rt::defs::Findings) {
                own::DynSymbolUserOpInterface::verify_symbol_uses(self, findings)
            }
        }
        pub static INTERFACE_SymbolUserOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "SymbolUserOpInterface",
            summary: "An op that refers to symbols",
            source: "opdef/calls.td",
            methods: &["verify_symbol_uses(findings: &mut Findings)"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: A conversion between types\n\n\n\n[`DynCastOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `CastOpInterface`, and does not implement it",
            note = "write `impl<'a> CastOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait CastOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "Whether it can convert the types that it has."]
            fn are_cast_compatible(self,) -> bool;
        }
        pub struct FunctionsOfCastOpInterface {
            are_cast_compatible: for < 'a > fn(rt::Op<'a>,) -> bool
        }
        impl FunctionsOfCastOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: CastOpInterface<'a> {
                Self {
                    are_cast_compatible: |_subject,| < K::View<'_> as CastOpInterface > ::are_cast_compatible(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`CastOpInterface`]. Get one with `interface::<DynCastOpInterface>()`."
            ]
            DynCastOpInterface<'a>(rt::Op<'a>, FunctionsOfCastOpInterface) = INTERFACE_CastOpInterface
        }
        impl<'a> DynCastOpInterface<'a> {
            #[doc = "Whether it can convert the types that it has."]
            #[inline]
            pub fn are_cast_compatible(self,) -> bool { (self.1. are_cast_compatible)(self.0,) }
        }
        impl<'a> own::CastOpInterface<'a> for DynCastOpInterface<'a> {
            #[inline]
            fn are_cast_compatible(self,) -> bool {
                own::DynCastOpInterface::are_cast_compatible(self,)
            }
        }
        pub static INTERFACE_CastOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "CastOpInterface",
            summary: "A conversion between types",
            source: "opdef/results.td",
            methods: &["are_cast_compatible() -> bool"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that computes the types of its results\n\n\n\n[`DynInferTypeOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `InferTypeOpInterface`, and does not implement it",
            note = "write `impl<'a> InferTypeOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait InferTypeOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "The types, if the operands and attributes allow any."]
            fn infer_result_types(self,) -> Option<Vec<rt::Type>>;
            #[doc = "Whether its results suit the inferred types; by default, if they have them."]
            fn has_compatible_results(self, inferred: &[rt::Type]) -> bool {
                let (_self, _op) = (self, *self);
                ({ _op.results().types().eq(inferred.iter().copied()) }) // opdef/results.td
            }
        }
        pub struct FunctionsOfInferTypeOpInterface {
            infer_result_types: for < 'a > fn(rt::Op<'a>,) -> Option<Vec<rt::Type>>,
            has_compatible_results: for < 'a > fn(rt::Op<'a>, &[rt::Type]) -> bool
        }
        impl FunctionsOfInferTypeOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: InferTypeOpInterface<'a> {
                Self {
                    infer_result_types: |_subject,| < K::View<'_> as InferTypeOpInterface > ::infer_result_types(
                        rt::OpView::wrap(_subject),
                    ),
                    has_compatible_results: |_subject, inferred| < K::View<'_> as InferTypeOpInterface > ::has_compatible_results(
                        rt::OpView::wrap(_subject),
                        inferred
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`InferTypeOpInterface`]. Get one with `interface::<DynInferTypeOpInterface>()`."
            ]
            DynInferTypeOpInterface<'a>(rt::Op<'a>, FunctionsOfInferTypeOpInterface) = INTERFACE_InferTypeOpInterface
        }
        impl<'a> DynInferTypeOpInterface<'a> {
            #[doc = "The types, if the operands and attributes allow any."]
            #[inline]
            pub fn infer_result_types(self,) -> Option<Vec<rt::Type>> {
                (self.1. infer_result_types)(self.0,)
            }
            #[doc = "Whether its results suit the inferred types; by default, if they have them."]
            #[inline]
            pub fn has_compatible_results(self, inferred: &[rt::Type]) -> bool {
                (self.1. has_compatible_results)(self.0, inferred)
            }
        }
        impl<'a> own::InferTypeOpInterface<'a> for DynInferTypeOpInterface<'a> {
            #[inline]
            fn infer_result_types(self,) -> Option<Vec<rt::Type>> {
                own::DynInferTypeOpInterface::infer_result_types(self,)
            }
            #[inline]
            fn has_compatible_results(self, inferred: &[rt::Type]) -> bool {
                own::DynInferTypeOpInterface::has_compatible_results(self, inferred)
            }
        }
        pub static INTERFACE_InferTypeOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "InferTypeOpInterface",
            summary: "An op that computes the types of its results",
            source: "opdef/results.td",
            methods: &[
                "infer_result_types() -> Option<Vec<Type>>",
                "has_compatible_results(inferred: &[Type]) -> bool"
            ],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that is given what it writes into\n\n\n\n[`DynDestinationStyleOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `DestinationStyleOpInterface`, and does not implement it",
            note = "write `impl<'a> DestinationStyleOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait DestinationStyleOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "The operands that it writes into."]
            fn destinations(self,) -> rt::Values<'a>;
        }
        pub struct FunctionsOfDestinationStyleOpInterface {
            destinations: for < 'a > fn(rt::Op<'a>,) -> rt::Values<'a>
        }
        impl FunctionsOfDestinationStyleOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: DestinationStyleOpInterface<'a> {
                Self {
                    destinations: |_subject,| < K::View<'_> as DestinationStyleOpInterface > ::destinations(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`DestinationStyleOpInterface`]. Get one with `interface::<DynDestinationStyleOpInterface>()`."
            ]
            DynDestinationStyleOpInterface<'a>(rt::Op<'a>, FunctionsOfDestinationStyleOpInterface) = INTERFACE_DestinationStyleOpInterface
        }
        impl<'a> DynDestinationStyleOpInterface<'a> {
            #[doc = "The operands that it writes into."]
            #[inline]
            pub fn destinations(self,) -> rt::Values<'a> { (self.1. destinations)(self.0,) }
        }
        impl<'a> own::DestinationStyleOpInterface<'a> for DynDestinationStyleOpInterface<'a> {
            #[inline]
            fn destinations(self,) -> rt::Values<'a> {
                own::DynDestinationStyleOpInterface::destinations(self,)
            }
        }
        pub static INTERFACE_DestinationStyleOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "DestinationStyleOpInterface",
            summary: "An op that is given what it writes into",
            source: "opdef/results.td",
            methods: &["destinations() -> Values"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that names its values\n\n\n\n[`DynOpAsmOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `OpAsmOpInterface`, and does not implement it",
            note = "write `impl<'a> OpAsmOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait OpAsmOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "The name of the result at an index."]
            fn result_name(self, index: usize) -> Option<String> {
                let (_self, _op) = (self, *self);
                ({ None }) // opdef/results.td
            }
            #[doc = "The name of an argument of one of its blocks."]
            fn block_argument_name(self, argument: rt::Value<'a>) -> Option<String> {
                let (_self, _op) = (self, *self);
                ({ None }) // opdef/results.td
            }
        }
        pub struct FunctionsOfOpAsmOpInterface {
            result_name: for < 'a > fn(rt::Op<'a>, usize) -> Option<String>,
            block_argument_name: for < 'a > fn(rt::Op<'a>, rt::Value<'a>) -> Option<String>
        }
        impl FunctionsOfOpAsmOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: OpAsmOpInterface<'a> {
                Self {
                    result_name: |_subject, index| < K::View<'_> as OpAsmOpInterface > ::result_name(
                        rt::OpView::wrap(_subject),
                        index
                    ),
                    block_argument_name: |_subject, argument| < K::View<'_> as OpAsmOpInterface > ::block_argument_name(
                        rt::OpView::wrap(_subject),
                        argument
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`OpAsmOpInterface`]. Get one with `interface::<DynOpAsmOpInterface>()`."
            ]
            DynOpAsmOpInterface<'a>(rt::Op<'a>, FunctionsOfOpAsmOpInterface) = INTERFACE_OpAsmOpInterface
        }
        impl<'a> DynOpAsmOpInterface<'a> {
            #[doc = "The name of the result at an index."]
            #[inline]
            pub fn result_name(self, index: usize) -> Option<String> {
                (self.1. result_name)(self.0, index)
            }
            #[doc = "The name of an argument of one of its blocks."]
            #[inline]
            pub fn block_argument_name(self, argument: rt::Value<'a>) -> Option<String> {
                (self.1. block_argument_name)(self.0, argument)
            }
        }
        impl<'a> own::OpAsmOpInterface<'a> for DynOpAsmOpInterface<'a> {
            #[inline]
            fn result_name(self, index: usize) -> Option<String> {
                own::DynOpAsmOpInterface::result_name(self, index)
            }
            #[inline]
            fn block_argument_name(self, argument: rt::Value<'a>) -> Option<String> {
                own::DynOpAsmOpInterface::block_argument_name(self, argument)
            }
        }
        pub static INTERFACE_OpAsmOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "OpAsmOpInterface",
            summary: "An op that names its values",
            source: "opdef/results.td",
            methods: &[
                "result_name(index: usize) -> Option<String>",
                "block_argument_name(argument: Value) -> Option<String>"
            ],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
        #[cfg_attr(
            not(doctest),
            doc = "An interface: An op that gives a view of a buffer\n\n\n\n[`DynViewLikeOpInterface`] stands for anything that implements it."
        )]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` declares `ViewLikeOpInterface`, and does not implement it",
            note = "write `impl<'a> ViewLikeOpInterface<'a> for ...`, or give each method as a `Method` in `Implements`"
        )]
        pub trait ViewLikeOpInterface<'a>: Copy + ::core::ops::Deref<Target = rt::Op<'a>> {
            #[doc = "The buffer."]
            fn view_source(self,) -> rt::Value<'a>;
        }
        pub struct FunctionsOfViewLikeOpInterface {
            view_source: for < 'a > fn(rt::Op<'a>,) -> rt::Value<'a>
        }
        impl FunctionsOfViewLikeOpInterface {
            pub const fn of<K>() -> Self where K: rt::OpKind,
            for < 'a > K::View<'a>: ViewLikeOpInterface<'a> {
                Self {
                    view_source: |_subject,| < K::View<'_> as ViewLikeOpInterface > ::view_source(
                        rt::OpView::wrap(_subject),
                    )
                }
            }
        }
        rt::interface_handle! {
            #[
                doc = "Anything that implements [`ViewLikeOpInterface`]. Get one with `interface::<DynViewLikeOpInterface>()`."
            ]
            DynViewLikeOpInterface<'a>(rt::Op<'a>, FunctionsOfViewLikeOpInterface) = INTERFACE_ViewLikeOpInterface
        }
        impl<'a> DynViewLikeOpInterface<'a> {
            #[doc = "The buffer."]
            #[inline]
            pub fn view_source(self,) -> rt::Value<'a> { (self.1. view_source)(self.0,) }
        }
        impl<'a> own::ViewLikeOpInterface<'a> for DynViewLikeOpInterface<'a> {
            #[inline]
            fn view_source(self,) -> rt::Value<'a> { own::DynViewLikeOpInterface::view_source(self,) }
        }
        pub static INTERFACE_ViewLikeOpInterface: d::InterfaceDef = d::InterfaceDef {
            name: "ViewLikeOpInterface",
            summary: "An op that gives a view of a buffer",
            source: "opdef/idioms.td",
            methods: &["view_source() -> Value"],
            attachments: &[],
            attached_ops: ::std::sync::OnceLock::new(),
        };
    }
}
