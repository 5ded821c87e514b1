def Note { string text = “curly”; }
