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

// LOOK_UP adds to Y1 what 16 entries of the table have for the offsets in Y0, and moves those on to the next 16.
// Any other offset gets its top bit from the saturating sum, and a shuffle gives 0 for that.
#define LOOK_UP(entries) \
	VPADDUSB Y9, Y0, Y2      \
	VPSHUFB  Y2, entries, Y2 \
	VPOR     Y2, Y1, Y1      \
	VPSUBB   Y10, Y0, Y0

// func translateAVX2(dst, values *uint8, n int, part *[64]uint8, least uint8)
// Here n is a multiple of 32.
TEXT ·translateAVX2(SB), NOSPLIT, $0-33
	MOVQ           dst+0(FP), DI
	MOVQ           values+8(FP), SI
	MOVQ           n+16(FP), CX
	MOVQ           part+24(FP), DX
	VBROADCASTI128 (DX), Y4
	VBROADCASTI128 16(DX), Y5
	VBROADCASTI128 32(DX), Y6
	VBROADCASTI128 48(DX), Y7
	VPBROADCASTB   least+32(FP), Y8
	MOVL           $0x70, AX
	VMOVD          AX, X9
	VPBROADCASTB   X9, Y9
	MOVL           $16, AX
	VMOVD          AX, X10
	VPBROADCASTB   X10, Y10

loop:
	VMOVDQU (SI), Y0
	VPSUBB  Y8, Y0, Y0
	VPXOR   Y1, Y1, Y1
	LOOK_UP(Y4)
	LOOK_UP(Y5)
	LOOK_UP(Y6)
	LOOK_UP(Y7)
	VMOVDQU Y1, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	SUBQ    $32, CX
	JNZ     loop
	VZEROUPPER
	RET
