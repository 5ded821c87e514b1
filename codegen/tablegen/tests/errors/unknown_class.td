class Shape;
multiclass Pair { def _left; }
def Circle : Shape;

def Square : Shpae;
def Oval : Circle;
def Twin : Pair;
def Box { Shap inner; }
