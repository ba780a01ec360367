//go:build !purego

#include "textflag.h"

// In each routine n is a positive multiple of 4, and AX counts up to it.

#define BEGIN \
	MOVQ out+0(FP), DI \
	MOVQ in+8(FP), SI  \
	MOVQ n+16(FP), CX  \
	XORL AX, AX

// STORE_AND_LOOP writes Y0, and returns after the last group.
#define STORE_AND_LOOP \
	VMOVDQU Y0, (DI)(AX*8) \
	ADDQ    $4, AX         \
	CMPQ    AX, CX         \
	JLT     loop           \
	VZEROUPPER             \
	RET

// NEGATE_WHERE negates the lanes of Y0 in which "sign" is -1.
#define NEGATE_WHERE(sign) \
	VPXOR  sign, Y0, Y0 \
	VPSUBQ sign, Y0, Y0

// func addAVX2(out, in *int64, n int, other *int64, sign int64)
TEXT ·addAVX2(SB), NOSPLIT, $0-40
	BEGIN
	MOVQ         other+24(FP), DX
	VPBROADCASTQ sign+32(FP), Y1

loop:
	VMOVDQU (SI)(AX*8), Y0
	NEGATE_WHERE(Y1)
	VPADDQ  (DX)(AX*8), Y0, Y0
	STORE_AND_LOOP

// func plusAVX2(out, in *int64, n int, c, sign int64)
TEXT ·plusAVX2(SB), NOSPLIT, $0-40
	BEGIN
	VPBROADCASTQ c+24(FP), Y2
	VPBROADCASTQ sign+32(FP), Y1

loop:
	VMOVDQU (SI)(AX*8), Y0
	NEGATE_WHERE(Y1)
	VPADDQ  Y2, Y0, Y0
	STORE_AND_LOOP

// func rampAVX2(out, in *int64, n int, first, step int64)
TEXT ·rampAVX2(SB), NOSPLIT, $0-40
	BEGIN
	VPBROADCASTQ first+24(FP), Y0
	VPBROADCASTQ step+32(FP), Y1
	VPAND        (SI), Y1, Y2
	VPADDQ       Y2, Y0, Y0
	VPADDQ       Y1, Y1, Y1
	VPAND        32(SI), Y1, Y2
	VPADDQ       Y2, Y0, Y0
	VPADDQ       Y1, Y1, Y1
	VPSUBQ       Y1, Y0, Y0

loop:
	VPADDQ Y1, Y0, Y0
	STORE_AND_LOOP

// func absAVX2(out, in *int64, n int)
TEXT ·absAVX2(SB), NOSPLIT, $0-24
	BEGIN
	VPXOR Y2, Y2, Y2

loop:
	VMOVDQU  (SI)(AX*8), Y0
	VPCMPGTQ Y0, Y2, Y1
	NEGATE_WHERE(Y1)
	STORE_AND_LOOP

// func lowerAVX2(out, in *int64, n int, c int64)
TEXT ·lowerAVX2(SB), NOSPLIT, $0-32
	BEGIN
	VPBROADCASTQ c+24(FP), Y3

loop:
	VPADDQ    (SI)(AX*8), Y3, Y1
	VMOVDQU   (DI)(AX*8), Y0
	VPCMPGTQ  Y1, Y0, Y2
	VPBLENDVB Y2, Y1, Y0, Y0
	STORE_AND_LOOP

// func widen8AVX2(out *int64, in *uint8, n int)
TEXT ·widen8AVX2(SB), NOSPLIT, $0-24
	BEGIN

loop:
	VPMOVZXBQ (SI)(AX*1), Y0
	STORE_AND_LOOP

// func widen16AVX2(out *int64, in *uint16, n int)
TEXT ·widen16AVX2(SB), NOSPLIT, $0-24
	BEGIN

loop:
	VPMOVZXWQ (SI)(AX*2), Y0
	STORE_AND_LOOP

// func widen32AVX2(out *int64, in *int32, n int)
TEXT ·widen32AVX2(SB), NOSPLIT, $0-24
	BEGIN

loop:
	VPMOVSXDQ (SI)(AX*4), Y0
	STORE_AND_LOOP
