def Note { string text = "to be continued; }
