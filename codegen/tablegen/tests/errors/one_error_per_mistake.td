class Base : Absent;
class Derived : Base;
def First : Derived;
def Second { Derived other = First; }

foreach i = 0...99 in def Many#i { int ratio = !div(i, 0); }
def Last { int n = Many7.ratio; }
