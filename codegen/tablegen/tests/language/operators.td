class Fruit { int seeds = 0; }
class Citrus : Fruit;
def fig : Fruit { let seeds = 900; }
def lime10 : Citrus;
def lime9 : Citrus;
def mix;
def stir;

class Is<string found, string wanted> {
  assert !eq(found, wanted), "found " # found;
}

// Numbers.
def : Is<!repr([!add(1, 2, 3), !sub(1, 2), !mul(2, 3, 4), !div(-7, 2), !logtwo(9)]), "[6, -1, 24, -3, 3]">;
def : Is<!repr([!and(6, 3), !or(6, 3), !xor(6, 3), !not(6)]), "[2, 7, 5, 0]">;
def : Is<!repr([!shl(1, 4), !sra(-8, 1), !srl(-1, 60)]), "[16, -4, 15]">;
def : Is<!repr(!add(0x7fffffffffffffff, 1)), "-9223372036854775808">;
def : Is<!repr([!eq(0b11, 3), !ne(fig, fig), !lt("B", "a"), !le(2, 2), !gt(1, 2), !ge(1, 2)]), "[1, 0, 1, 1, 0, 0]">;
def : Is<!repr(0b1100{3...1}) # !repr(6{0, 1}), "{ 1, 1, 0 }{ 0, 1 }">;

// Strings.
def : Is<!strconcat("a" "b", [{c}]) # 1 # word, "abc1word">;
def : Is<!toupper("aé") # !tolower("B"), "Aéb">;
def : Is<!substr("orange", 2) # !substr("orange", 0, 2) # !substr("ab", 2), "angeor">;
def : Is<!repr([!find("banana", "an"), !find("banana", "an", 2), !find("banana", "x"), !size("é")]), "[1, 3, -1, 2]">;
def : Is<!subst("aa", "b", "aaaaa"), "bba">;
def : Is<!interleave([1, 2], "+") # !interleave([]<string>, "+"), "1+2">;
def : Is<!repr([!match("ab1", "^[a-c]{2}[[:digit:]]$"), !match("1", "\\d"), !match("]", "[]]")]), "[1, 0, 1]">;
def : Is<!repr([!match("a b", "[[:<:]]b"), !match("ab", "[[:<:]]b"), !match("-", "[[.-.]]")]), "[1, 0, 1]">;

// Lists.
defvar tens = [10, 20, 30];
def : Is<!repr(tens[2...1, 0]) # !repr(tens[1]) # !repr(tens[1,]), "[30, 20, 10]20[20]">;
def : Is<!repr([!head(tens), !size(tens), !empty(tens)] # !tail(tens)), "[10, 3, 0, 20, 30]">;
def : Is<!repr(!listconcat(!listsplat(7, 2), !listremove(tens, [20]), !listflatten([[1], [2]]))), "[7, 7, 10, 30, 1, 2]">;
def : Is<!repr([!range(2), !range(5, 0, -2), !range(3, 3), !range(tens)]), "[[0, 1], [5, 3, 1], [], [0, 1, 2]]">;
def : Is<!repr(!foreach(n, !filter(n, tens, !gt(n, 10)), !div(n, 10))), "[2, 3]">;
def : Is<!foldl("", tens, text, n, n # text), "302010">;

// Dags.
defvar bowl = (mix:$cold fig:$base, 2);
def : Is<!repr(!con(bowl, (mix $top))), "(mix:$cold fig:$base, 2, ?:$top)">;
def : Is<!repr(!dag(stir, [1, 2], ["a", ?])), "(stir 1:$a, 2)">;
def : Is<!getdagopname(bowl) # !getdagname(bowl, 0) # !cast<string>(!getdagop(bowl)), "coldbasemix">;
def : Is<!repr([!getdagarg<Fruit>(bowl, "base").seeds, !getdagarg<int>(bowl, 0), !size(bowl)]), "[900, ?, 2]">;
def : Is<!repr(!setdagname(!setdagarg(bowl, "base", 1), 1, "n")), "(mix:$cold 1:$base, 2:$n)">;
def : Is<!repr(!setdagopname(!setdagop(bowl, stir), "hot")), "(stir:$hot fig:$base, 2)">;
def : Is<!repr(!foreach(part, (mix (mix fig)), !subst(mix, stir, part))), "(stir (stir fig))">;

// Records.
def : Is<!repr([!isa<Fruit>(lime9), !isa<Citrus>(fig), !initialized(?), !cast<Fruit>("fig").seeds]), "[1, 0, 0, 900]">;
def : Is<!repr([!exists<Fruit>("fig"), !exists<Citrus>("fig"), !exists<Fruit>("kiwi")]), "[1, 0, 0]">;
def : Is<!repr(!instances<Fruit>("^lime")), "[lime9, lime10]">;
def : Is<!repr(fig), "fig {\t// Fruit\n  int seeds = 900;\n}\n">;

// `!isa` waits for the def, which may have a class that its declared type does not suggest.
class Sweet;
def date : Fruit, Sweet;
class Taste<Fruit fruit> : Is<!if(!isa<Sweet>(fruit), "sweet", "sour"), "sweet">;
def : Taste<date>;

// What a choice drops may have no value.
class First<list<int> items, bit unknown = false> {
  int by_if = !if(!empty(items), 0, !head(items));
  int by_index = !cond(!empty(items): 0, true: items[0]);
  int by_head = !cond(!empty(items): 0, true: !head(items));
  int by_and = !if(!and(false, unknown), !div(1, !size(items)), 0);
}
def None : First<[]>;
def : Is<!repr([None.by_if, None.by_index, None.by_head, None.by_and]), "[0, 0, 0, 0]">;

class Factorial<int n> { int value = !if(n, !mul(n, Factorial<!sub(n, 1)>.value), 1); }
class Doubled { int n = 1; int total = !mul(2, Factorial<n>.value); }
def Late : Doubled { let n = 3; }
