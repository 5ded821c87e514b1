def push;
def pop;
defvar none = []<int>;

def Bad {
  int quotient = !div(1, 0);
  int shifted = !shl(1, 64);
  int first = !head(none);
  int choice = !cond(false: 1);
  string part = !substr("ab", 3);
  bit found = !match("a", "(a");
  dag joined = !con((push 1), (pop 2));
  int argument = !getdagarg<int>((push 1:$top), "bottom");
}
