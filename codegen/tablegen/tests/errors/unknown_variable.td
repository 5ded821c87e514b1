defvar margin = 2;
class Page<int height> {
  int inner = !sub(heigth, margn);
}
foreach number = [1, 2] in def Leaf#number { int folio = numbr; }
