// Overlays, which give imported definitions what their C++ would. Include this after MLIR's files.

#ifndef OPDEF_IMPORT_OVERLAY
#define OPDEF_IMPORT_OVERLAY

include "opdef/rules.td"
include "import/classes.td"

// The fields of every overlay mean what they do in opdef's own `Op`, `TypeDef`, `AttrDef` and `Dialect`.
class Overlay;

class SyntaxOverlay : Overlay {
  list<RuleStep> rules = [];
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = false;
  // Hooks implement the `custom` directives of the imported format.
  bit hasDirectiveHooks = false;
}

class OpOverlay<Op op> : SyntaxOverlay {
  Op overlaid = op;
  list<RuleStep> regionRules = [];
  list<RuleStep> symbolRules = [];
  bit hasVerifier = false;
  bit hasRegionVerifier = false;
  string sharedSyntax = "";
  string knownAmbiguity = "";
  string defaultDialect = "";
  code resultName = "";
  // The traits and interfaces whose C++ checks its rules or hooks replace.
  list<string> covers = [];
}

class DefOverlay<AttrOrTypeDef definition> : SyntaxOverlay {
  AttrOrTypeDef overlaid = definition;
  bit genVerifyDecl = false;
}

class DialectOverlay<Dialect dialect> : Overlay {
  Dialect overlaid = dialect;
  string rustPath = "";
  list<RuleStep> attributeRules = [];
  list<RuleStep> argumentAttributeRules = [];
  list<RuleStep> resultAttributeRules = [];
}

#endif
