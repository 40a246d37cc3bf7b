/* Everything lies in the emulator's RAM, which starts zeroed. The link gives ram_start. The cycle model takes
 * .text and .rodata to be flash. */
ENTRY(_start)
SECTIONS {
    . = ram_start;
    .text : { KEEP(*(.start)) *(.literal .text) *(.literal.* .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    .iram : { *(.iram1.*) }
    .data : { *(.data .data.*) }
    .sdata : { __global_pointer$ = . + 0x800; *(.srodata .srodata.* .sdata .sdata.*) }
    .bss : {
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(16) + 64K;
        stack_top = .;
    }
    /DISCARD/ : { *(.eh_frame) }
}
