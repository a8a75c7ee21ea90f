/* QEMU's virt machine. Its loader fills .data and .bss. */
ENTRY(_start)
SECTIONS {
  . = 0x40200000;
  .text : { *(.text .text.*) }
  .rodata : { *(.rodata .rodata.*) }
  .data : { *(.data .data.*) }
  .bss : { *(.bss .bss.*) }
  _stack_start = ALIGN(16) + 64K;
  /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
