/* Fits both the micro:bit (Cortex-M0) and the MPS2 AN385 (Cortex-M3). */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
