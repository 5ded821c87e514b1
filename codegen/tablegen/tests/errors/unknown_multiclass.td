class Shape;
multiclass Mirrored { def _left; }

defm Wing : Mirored;
defm Fin : Shape;
