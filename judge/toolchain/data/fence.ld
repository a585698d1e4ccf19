/* Puts a program's own variables far from everything else. One that strays outside them then
   crashes at once, rather than meeting data that a plain link would not have put there, and is run
   again as plain g++ links it. Without the `*`, ld would load own.o first, and break exceptions. */
SECTIONS {
  . = ALIGN(0x10000) + 0x4000000;
  .own_data : { *own.o(.data .data.rel .data.rel.local .data._*) }
  . = ALIGN(0x10000) + 0x4000000;
  .own_bss : { *own.o(.bss .bss.* COMMON) }
} INSERT AFTER .bss;
