/* Linked first, it fills the flash that an AVR's pointers can reach. */
#include <avr/pgmspace.h>

const char first_half[32767] PROGMEM = {1};
const char second_half[32767] PROGMEM = {1};
