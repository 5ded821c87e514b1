class Animal;
class Plant<string name>;

def Zoo {
  int keepers = "three";
  list<Animal> residents = [Plant<"fern">];
  int total = !add(1, [2]);
}
def Fence { bits<2> gates = 7; }
