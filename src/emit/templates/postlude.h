#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

#undef @name@_INLINE
#undef @name@_FLASH
#undef @name@_AT
#undef @name@_READ
