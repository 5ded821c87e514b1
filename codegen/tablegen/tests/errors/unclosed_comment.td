/* outer /* inner */
def Note;
