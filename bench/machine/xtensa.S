/* QEMU's "sim" board. The assembler is the ESP8266's, so instructions that only the ESP32 has are given as bytes. */
#define SIMCALL .byte 0x00, 0x51, 0x00
#define INSTRUCTIONS_A_TICK 25
#define SAMPLE_TICKS 149

    .section .start, "ax"
    .globl _start, machine_write, machine_clock, machine_exit, sampler_on, sampler_off
vectors:
    .org 0x300 /* kernel exceptions, and level 1 interrupts */
    j trap
    .org 0x3c0 /* double exceptions */
    j fault

    .text
    .align 4
_start:
    movi a1, stack_top
    movi a2, vectors
    wsr.vecbase a2
    movi a2, 0
    wsr.intenable a2
    wsr.ps a2
    rsync
    call0 machine_run

    .align 4
machine_write:
    mov a5, a3
    mov a4, a2
    movi a3, 1
    movi a2, 4
    SIMCALL
    ret

    .align 4
machine_clock:
    rsr.ccount a2
    movi a3, INSTRUCTIONS_A_TICK
    mull a2, a2, a3
    ret

    .align 4
fault: /* such as a word read from an odd address, which stops a real ESP32 too */
    movi a2, 3
    j machine_exit
    .align 4
machine_exit:
    mov a3, a2
    movi a2, 1
    SIMCALL

/* sampler_on(counts): each timer interrupt adds one to counts[interrupted address - ram_start]. */
    .align 4
sampler_on:
    wsr.excsave2 a2
    rsr.ccount a2
    addmi a2, a2, 256
    wsr.ccompare0 a2
    movi a2, 1 << 6
    wsr.intenable a2
    ret

    .align 4
sampler_off:
    movi a2, 0
    wsr.intenable a2
    ret

    .align 4
trap:
    addi a1, a1, -16
    s32i a2, a1, 0
    s32i a3, a1, 4
    rsr.exccause a2
    bnei a2, 4, fault
    rsr.epc1 a2
    movi a3, vectors
    sub a2, a2, a3
    rsr.excsave2 a3
    addx4 a2, a2, a3
    l32i a3, a2, 0
    addi a3, a3, 1
    s32i a3, a2, 0
    rsr.ccount a2
    movi a3, SAMPLE_TICKS
    add a2, a2, a3
    wsr.ccompare0 a2
    l32i a2, a1, 0
    l32i a3, a1, 4
    addi a1, a1, 16
    rfe

/* What this compiler's libgcc leaves to the ROM. Each is one instruction on an ESP32, and a call here. */
    .macro divider name, opcode
    .globl \name
    .type \name, @function
    .align 4
\name:
    .byte 0x30, 0x22, \opcode /* a2 = a2 op a3 */
    ret
    .endm
    divider __udivsi3, 0xc2
    divider __divsi3, 0xd2
    divider __umodsi3, 0xe2
    divider __modsi3, 0xf2
