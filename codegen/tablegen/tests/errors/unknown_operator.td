def Sums {
  int a = !ad(1, 2);
  int b = !sub(3, 2, 1);
  int c = !cast("3");
}
