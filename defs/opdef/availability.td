//! Availability

/// Something that targets have versions of, such as a chip or an instruction set. In Rust, a target's place on one
/// scale is a `Target`.
class TargetScale<string name> {
  string scaleName = name;
}

/// What an op needs of its target on one scale. It is checked only where something supplies a target on that scale.
class Requirement<TargetScale scale, string words, int least, list<string> names> : Trait {
  string requirementText = words;
  code requirementValue = "d::Requirement { scale: \"" # scale.scaleName # "\", text: \"" # words # "\", "
                          # "least: " # least
                          # ", only: &[" # !interleave(!foreach(name, names, "\"" # name # "\""), ", ") # "] }";
}

/// This version or a later one. `name` is how users write the version.
class AtLeast<TargetScale scale, int version, string name = scale.scaleName # " " # version>
    : Requirement<scale, name # " or later", version, []>;

/// One of the targets that have these names.
class OnlyOn<TargetScale scale, list<string> names>
    : Requirement<scale, !if(!gt(!size(names), 1), "one of ", "") # !interleave(names, ", "), 0, names>;

/// A rule that `target`, a Rust expression for a `Target`, meets a requirement. Under a `When`, it states what only
/// some uses of an op need. The message can use `need`.
class Needs<Requirement requirement, code target, string message> : Rules<[
  Let<"need", requirement.requirementValue>,
  When<"!need.is_met_by(" # target # ")",
       [Rule<"false", message, help = "this use needs " # requirement.requirementText>]>]>;

/// A rule for an op that finds its own target: it meets the op's requirements. The message can use `need`.
class AvailableOn<code target, string message>
    : When<"let Some(need) = $_op.unmet_requirement(" # target # ")",
           [Rule<"false", message, help = "it needs ${need}">]>;

/// A rule for an op that supplies a target: it meets the requirements of every op inside. The first op that needs more
/// is blamed.
class ContentsAvailableOn<code target, string message>
    : When<"let Some((op, need)) = $_op.first_unavailable(" # target # ")",
           [Rule<"false", message, at = "op", help = "it needs ${need}">]>;

/// Marks an attribute that describes a target. An op that holds it calls `check_as_target` to run its `targetRules`.
def IsTarget : NativeAttrTrait<"IsTarget">;
def AnyTargetAttr : Attr<RustPred<"$_self.def()?.traits.contains(&\"IsTarget\")">, "target attribute">;
