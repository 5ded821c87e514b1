//! Interfaces

/// A method of an interface. Its types and bodies are Rust, and `args` is like `(ins "u32":$scale)`. Every op or type
/// that implements the interface gets `methodBody`, in which `$name` is as in its rules, unless it has a `Method` of its
/// own. `defaultImplementation` is the Rust trait's default, and sees `$_self` and, for an op, `$_op`.
class InterfaceMethod<string desc, string retTy, string methodName, dag args = (ins), code methodBody = "",
                      code defaultImplementation = ""> {
  string description = desc;
  string returnType = retTy;
  string name = methodName;
  dag arguments = args;
  code body = methodBody;
  code defaultBody = defaultImplementation;
}
class StaticInterfaceMethod<string desc, string retTy, string methodName, dag args = (ins), code methodBody = "",
                            code defaultImplementation = "">
    : InterfaceMethod<desc, retTy, methodName, args, methodBody, defaultImplementation>;

class Interface<string name, list<Interface> bases> : NativeTrait<name> {
  list<Trait> baseInterfaces = bases;
  string description = "";
  /// Its methods.
  list<InterfaceMethod> methods = [];
  /// Checks of whatever implements it, in which `$_self` is the interface's handle.
  list<RuleStep> rules = [];
  /// Rust that checks more, and reports to `$_findings`.
  code verify = "";
  /// Accepted for ODS's sake, with no effect.
  string cppNamespace = "";
}

/// A Rust trait of this name, and a handle whose name has `Dyn` before that. [Interfaces](interfaces.md) shows their
/// use. An interface of types or of attributes is also the constraint that admits those which implement it.
class OpInterface<string name, list<Interface> baseInterfaces = []> : Interface<name, baseInterfaces> {
  string summary = "";
  bit verifyWithRegions = false;
}
class TypeInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, Type<TruePred, name # " instance">;
class AttrInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, Attr<TruePred, name # " instance">;

/// One method as a line of Rust, in which `$name` is as in rules, or is one of the method's arguments.
class Method<string name, code body> {
  string methodName = name;
  code methodBody = body;
}

/// The same for a method that says yes or no, as the condition of a rule would.
class MethodIf<string name, code condition> : Method<name, condition>;

/// An interface as a trait, with some of its methods.
class Implements<Interface interface, list<Method> methods> : Trait {
  list<Trait> baseInterfaces = [interface];
  list<Method> givenMethods = methods;
}

class DeclareInterfaceMethods<Interface interface, list<string> overridenMethods = []> : Trait {
  list<Trait> baseInterfaces = [interface];
  list<string> alwaysOverriddenMethods = overridenMethods;
}

/// An interface as a trait, whose methods are written in Rust: those with no default, and those that are listed.
class DeclareOpInterfaceMethods<OpInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<interface, overridenMethods>;
class DeclareTypeInterfaceMethods<TypeInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<interface, overridenMethods>;
class DeclareAttrInterfaceMethods<AttrInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<interface, overridenMethods>;

class Attachment<Interface interface, list<Method> methods> {
  Interface attachedInterface = interface;
  list<Method> givenMethods = methods;
}

/// `def : AttachToOp<...>;` gives one of this dialect's interfaces to another dialect's op, or to all the types or
/// attributes that meet a constraint. Those are `$_self` in the methods.
class AttachToOp<Op op, OpInterface interface, list<Method> methods = []> : Attachment<interface, methods> {
  Op attachedTo = op;
}
class AttachToTypes<TypeConstraint types, TypeInterface interface, list<Method> methods = []>
    : Attachment<interface, methods> {
  TypeConstraint attachedTo = types;
}
class AttachToAttrs<AttrConstraint attrs, AttrInterface interface, list<Method> methods = []>
    : Attachment<interface, methods> {
  AttrConstraint attachedTo = attrs;
}
