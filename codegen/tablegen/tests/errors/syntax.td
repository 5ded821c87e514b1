class Door { int width = 80 }
def Front : Door;
dfe Back : Door;
def Side : Door {
  let width = 70
  int height = 200;
};
def Hatch { list<int> sizes = [1, 2; }
def Gate { string path = "C:\dir"; }
def Vault { int code = 1; }
def Arch { int span = 99999999999999999999; }
def Flap {
