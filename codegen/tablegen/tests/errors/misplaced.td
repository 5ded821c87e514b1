foreach i = [1] in class Inner;
multiclass Nothing {}
foreach i = "abc" in def Letter;
if "yes" then def Maybe;
class Loop : Loop;
