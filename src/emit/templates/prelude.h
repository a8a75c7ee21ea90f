#include <stdint.h>

#if defined(__cplusplus) || defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define @name@_INLINE static inline
#elif defined(__GNUC__)
#define @name@_INLINE static __inline__
#else
#define @name@_INLINE static
#endif

/* This is C too, which has only one way to write a cast. */
#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wold-style-cast"
#endif
@if module@

/* An AVR or an ESP8266 copies constants into RAM, unless they are marked for flash and read from
 * there. A pointer reaches only the first 64 KiB of an AVR's flash, so a larger chip is read by
 * addresses of 32 bits. */
#if defined(__AVR_HAVE_ELPM__)
#include <avr/pgmspace.h>
#define @name@_FLASH PROGMEM
#define @name@_AT(table, i) (pgm_get_far_address(table) + (uint16_t)(i) * sizeof(*(table)))
#define @name@_READ(to, table, i) memcpy_PF(&(to), @name@_AT(table, i), sizeof(to))
#elif defined(__AVR__) || defined(ARDUINO_ARCH_ESP8266)
#ifdef __AVR__
#include <avr/pgmspace.h>
#else
#include <pgmspace.h>
#endif
#define @name@_FLASH PROGMEM
#define @name@_AT(table, i) ((table) + (i))
#define @name@_READ(to, table, i) memcpy_P(&(to), @name@_AT(table, i), sizeof(to))
#else
#define @name@_FLASH
#define @name@_AT(table, i) ((table) + (i))
#define @name@_READ(to, table, i) ((to) = (table)[i])
#endif
@end@
