class Tool { int weight; }
class Tool { int length; }

multiclass Sizes { def _small; }
defm Saw : Sizes;
def Saw_small;

defvar count = 1;
defvar count = 2;
def Drill : Tool, Tool;
