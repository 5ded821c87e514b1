def Note { code text = [{ return; }
