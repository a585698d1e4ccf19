/* Merges the libraries' thousands of sections, whose number is what makes a link slow. The padding
   keeps a program's small stray writes, just before its own data, away from the libraries'. */
SECTIONS {
  .text 0 : { *(.text .text.*) }
  .rodata 0 : { *(.rodata .rodata.*) }
  .gcc_except_table 0 : { *(.gcc_except_table .gcc_except_table.*) }
  .data.rel.ro 0 : { *(.data.rel.ro .data.rel.ro.*) }
  .data 0 : { *(.data .data.*) . += 4096; }
  .bss 0 : { *(.bss .bss.*) . += 4096; }
}
