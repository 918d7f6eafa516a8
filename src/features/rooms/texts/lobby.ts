import { defineTexts } from '../../../platform/language';

export const LOBBY = defineTexts({
  en: {
    invite: 'Invite friends',
    players: 'Players',
    start: 'Start game',
    waiting: 'Waiting for the host to start…',
    gameSettings: 'Game',
    roomSettings: 'Room',
    hostOnly: 'Only the host can change these.',
    name: 'Room name',
    listed: { label: 'List this room', hint: 'Anyone on this site can find it' },
    locked: { label: 'Lock the room', hint: 'Nobody new can join' },
    voteKick: { label: 'Vote kick', hint: 'Players can vote someone out' },
    profanityFilter: { label: 'Profanity filter', hint: 'Refuses rude names and messages' },
  },
  ko: {
    invite: '친구 초대',
    players: '참가자',
    start: '게임 시작',
    waiting: '방장이 시작하기를 기다리는 중…',
    gameSettings: '게임 설정',
    roomSettings: '방 설정',
    hostOnly: '설정은 방장만 바꿀 수 있어요.',
    name: '방 이름',
    listed: { label: '공개 방', hint: '누구나 방 목록에서 찾을 수 있어요' },
    locked: { label: '방 잠그기', hint: '새로 들어올 수 없어요' },
    voteKick: { label: '강퇴 투표', hint: '참가자끼리 투표로 내보낼 수 있어요' },
    profanityFilter: { label: '욕설 필터', hint: '거친 닉네임과 메시지를 막아요' },
  },
});
