//go:build !purego

#include "textflag.h"
#include "loop_amd64.h"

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

// func lowerByDistanceAVX2(out, in *int64, n int, c, from int64)
TEXT ·lowerByDistanceAVX2(SB), NOSPLIT, $0-40
	BEGIN
	VPBROADCASTQ c+24(FP), Y3
	VPBROADCASTQ from+32(FP), Y4

loop:
	VMOVDQU   (SI)(AX*8), Y0
	VPSUBQ    Y0, Y4, Y1
	VPSUBQ    Y4, Y0, Y0
	VBLENDVPD Y0, Y1, Y0, Y0
	VPADDQ    Y3, Y0, Y1
	VMOVDQU   (DI)(AX*8), Y0
	VPCMPGTQ  Y1, Y0, Y2
	VPBLENDVB Y2, Y1, Y0, Y0
	STORE_AND_LOOP

// func timesAVX2(out, in *int64, n int, c int64)
TEXT ·timesAVX2(SB), NOSPLIT, $0-32
	BEGIN
	VPBROADCASTQ c+24(FP), Y1

loop:
	VPMULDQ (SI)(AX*8), Y1, Y0
	STORE_AND_LOOP

// func equalAVX2(out, in *int64, n int, c, flip int64)
TEXT ·equalAVX2(SB), NOSPLIT, $0-40
	BEGIN
	VPBROADCASTQ c+24(FP), Y1
	VPBROADCASTQ flip+32(FP), Y2

loop:
	VPCMPEQQ (SI)(AX*8), Y1, Y0
	VPSRLQ   $63, Y0, Y0
	VPXOR    Y2, Y0, Y0
	STORE_AND_LOOP

// func quotientAVX2(out, in *int64, n int, inverse, shift int64)
TEXT ·quotientAVX2(SB), NOSPLIT, $0-40
	BEGIN
	VPBROADCASTQ inverse+24(FP), Y1
	VPBROADCASTQ shift+32(FP), Y2

loop:
	VPMULUDQ (SI)(AX*8), Y1, Y0
	VPSRLVQ  Y2, Y0, Y0
	STORE_AND_LOOP

// func remainderAVX2(out, in *int64, n int, inverse, shift, divisor int64)
TEXT ·remainderAVX2(SB), NOSPLIT, $0-48
	BEGIN
	VPBROADCASTQ inverse+24(FP), Y1
	VPBROADCASTQ shift+32(FP), Y2
	VPBROADCASTQ divisor+40(FP), Y3

loop:
	VMOVDQU  (SI)(AX*8), Y4
	VPMULUDQ Y4, Y1, Y0
	VPSRLVQ  Y2, Y0, Y0
	VPMULUDQ Y3, Y0, Y0
	VPSUBQ   Y0, Y4, Y0
	STORE_AND_LOOP

// func orAVX2(out, in *uint64, n int)
TEXT ·orAVX2(SB), NOSPLIT, $0-24
	BEGIN

loop:
	VMOVDQU (SI)(AX*8), Y0
	VPOR    (DI)(AX*8), Y0, Y0
	STORE_AND_LOOP

// func keepAVX2(out *uint8, in *int64, n int, lo, width int64) (dropped int64)
TEXT ·keepAVX2(SB), NOSPLIT, $0-48
	BEGIN
	VPBROADCASTQ lo+24(FP), Y1
	VPBROADCASTQ width+32(FP), Y2
	XORL         R8, R8

loop:
	VMOVDQU   (SI)(AX*8), Y0
	VPSUBQ    Y1, Y0, Y0
	VPCMPGTQ  Y2, Y0, Y0
	VMOVMSKPD Y0, DX
	ORL       DX, R8

	// The product has bit i of DX at the bottom of byte i. Its other bits meet flag bits that are 0 anyway.
	IMULL $0x00204081, DX
	NOTL  DX
	ANDL  DX, (DI)(AX*1)
	ADDQ  $4, AX
	CMPQ  AX, CX
	JLT   loop
	MOVQ  R8, dropped+40(FP)
	VZEROUPPER
	RET
