class Node;
def leaf : Node;
def Tree : Node {
  bits<2> input;
  bits<3> encoding = {input{0}, 1, ?};
  list<string> labels = ["a\"b\n"];
  dag shape = (leaf:$root 1:$left, $right);
  field int pending = !add(input, 1);
}
