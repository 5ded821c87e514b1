#ifndef GUARD
#define GUARD
def Note;
