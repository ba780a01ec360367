//go:build !purego

#include "textflag.h"

// In each routine, n is a positive multiple of 16.

// REDUCE leaves in the low lane of "x" the "op" of the eight lanes of "y".
#define REDUCE(op, y, x) \
	VEXTRACTI128 $1, y, X2    \
	op           X2, x, x     \
	VPSHUFD      $0x4e, x, X2 \
	op           X2, x, x     \
	VPSHUFD      $0xb1, x, X2 \
	op           X2, x, x

// func extentAVX2(values *int32, n int) (least, greatest int32)
TEXT ·extentAVX2(SB), NOSPLIT, $0-24
	MOVQ    values+0(FP), SI
	MOVQ    n+8(FP), CX
	VMOVDQU (SI), Y0
	VMOVDQU Y0, Y1

loop:
	VMOVDQU (SI), Y2
	VMOVDQU 32(SI), Y3
	VPMINSD Y2, Y3, Y4
	VPMAXSD Y2, Y3, Y5
	VPMINSD Y4, Y0, Y0
	VPMAXSD Y5, Y1, Y1
	ADDQ    $64, SI
	SUBQ    $16, CX
	JNZ     loop

	REDUCE(VPMINSD, Y0, X0)
	REDUCE(VPMAXSD, Y1, X1)
	VMOVD X0, AX
	VMOVD X1, BX
	MOVL  AX, least+16(FP)
	MOVL  BX, greatest+20(FP)
	VZEROUPPER
	RET

// WORDS leaves the next 16 values in Y0, as 16-bit words in order.
#define WORDS \
	VMOVDQU   (SI), Y0       \
	VPACKUSDW 32(SI), Y0, Y0 \
	VPERMQ    $0xd8, Y0, Y0  \
	ADDQ      $64, SI

// func narrow8AVX2(dst *uint8, values *int32, n int)
TEXT ·narrow8AVX2(SB), NOSPLIT, $0-24
	MOVQ dst+0(FP), DI
	MOVQ values+8(FP), SI
	MOVQ n+16(FP), CX

loop:
	WORDS
	VEXTRACTI128 $1, Y0, X1
	VPACKUSWB    X1, X0, X0
	VMOVDQU      X0, (DI)
	ADDQ         $16, DI
	SUBQ         $16, CX
	JNZ          loop
	VZEROUPPER
	RET

// func narrow16AVX2(dst *uint16, values *int32, n int)
TEXT ·narrow16AVX2(SB), NOSPLIT, $0-24
	MOVQ dst+0(FP), DI
	MOVQ values+8(FP), SI
	MOVQ n+16(FP), CX

loop:
	WORDS
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI
	SUBQ    $16, CX
	JNZ     loop
	VZEROUPPER
	RET
