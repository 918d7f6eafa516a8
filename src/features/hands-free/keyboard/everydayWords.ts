/*
 * Everyday words, written by a language model. This is not Catchmind's word list, which only the server knows: a
 * completion saves a guesser presses, and reveals nothing about the answer.
 */

const ENGLISH = `
hello hi bye yes no thanks please sorry good great nice wow again ready wait help maybe funny close what who where
big small long short hot cold fast slow happy sad angry scared tired old new red orange yellow green blue purple
pink brown black white grey one two three four five six seven eight nine ten
animal ant bat bear beaver bee beetle bird buffalo bull butterfly camel cat caterpillar cheetah chick chicken cow crab
crocodile crow deer dinosaur dog dolphin donkey dove dragon dragonfly duck eagle eel elephant fish flamingo fly fox
frog giraffe goat goldfish goose gorilla grasshopper hamster hedgehog hen hippo horse jellyfish kangaroo kitten koala
ladybug lamb leopard lion lizard lobster mole monkey mosquito moth mouse octopus ostrich otter owl panda parrot peacock
penguin pig pigeon puppy rabbit raccoon rat reindeer rhino rooster scorpion seagull seahorse seal shark sheep shell
shrimp skunk sloth snail snake sparrow spider squid squirrel starfish swan tadpole tiger turkey turtle unicorn walrus
wasp whale wolf woodpecker worm zebra
apple avocado bacon banana bean biscuit bread breakfast broccoli burger butter cabbage cake candy carrot cereal cheese
cherry chestnut chips chocolate coconut coffee cookie corn cream cucumber cupcake curry dinner donut dumpling egg
eggplant fries fruit garlic grapes ham hamburger honey ice jam jelly juice ketchup kimchi kiwi lemon lettuce lollipop
lunch mango meat melon milk muffin mushroom noodles nut olive onion pancake pasta peach peanut pear pepper pie
pineapple pizza plum popcorn potato pretzel pumpkin radish ramen rice salad salt sandwich sausage soup spaghetti steak
strawberry sugar sushi taco tea toast tomato vegetable waffle water watermelon yogurt
alarm anchor arrow axe backpack bag ball balloon bandage basket bath battery bed bell bench bin binoculars blanket
board bomb book bottle bow bowl box brick broom brush bubble bucket bulb button cage calculator calendar camera can
candle card carpet chain chair chalk chimney chopsticks clock coin comb compass computer crayon crown cup curtain desk
diamond dice dish doll door drawer drill envelope eraser fan fence flag flashlight floor fork fridge gift glass globe
glue hammer hanger headphones hook hose hourglass iron jar kettle key keyboard kite knife ladder lamp lantern laptop
letter light lock magnet mailbox map mask match medal medicine microphone microscope microwave mirror money mop nail
needle net newspaper notebook oven paint pan paper pen pencil phone photo picture pillow pin pipe plate plug pot
present printer puzzle radio remote ribbon robot roof rope ruler saw scale scissors screw shelf shield shovel shower
sink soap sofa speaker sponge spoon stairs stamp stapler stick stove straw suitcase sword table tape teapot teddy
telephone telescope television tent thermometer ticket tissue toaster toilet toothbrush toothpaste torch towel toy
treasure trophy umbrella vacuum vase wall wallet wand wheel whistle window
apron belt boot bracelet cap coat dress earring glasses glove hat helmet jacket jeans mitten necklace pajamas pants
pocket ring sandal scarf shirt shoe shorts skirt slipper sock suit sunglasses sweater swimsuit tie trousers watch zipper
arm back beard bone brain cheek chin ear elbow eye eyebrow face feather finger foot footprint hair hand head heart horn
knee leg lips moustache mouth muscle neck nose shoulder skeleton skull smile tail tear thumb toe tongue tooth wing
acorn autumn bamboo beach branch bush cactus campfire cave cliff cloud clover comet coral desert earth earthquake field
fire fireworks flood flower fog forest garden grass hill iceberg icicle island jungle lake leaf lightning moon mountain
mud nest night ocean palm planet plant pond puddle rain rainbow river rock root rose sand sea seed shadow sky smoke snow
snowflake snowman space spring star stone storm summer sun sunflower sunrise sunset thunder tornado tree tulip valley
volcano waterfall wave web wind winter wood
airplane ambulance bicycle bike boat bulldozer bus canoe car caravan crane excavator ferry helicopter jet motorcycle
parachute plane raft rocket sailboat satellite scooter ship skateboard sled spaceship submarine subway tank taxi
tractor traffic train tram truck van wheelchair yacht
airport apartment aquarium bakery bank barn bathroom bedroom bridge building castle church cinema circus city classroom
elevator escalator factory farm fountain garage gym harbour home hospital hotel house igloo kitchen library lighthouse
market museum office palace park playground pool prison pyramid restaurant road school shop stadium station statue
street supermarket temple theatre tower tunnel village windmill zoo
actor alien angel artist astronaut baby baker boy bride brother captain chef child clown cook cowboy dancer dentist
detective diver doctor driver fairy family farmer father firefighter fisherman friend ghost giant girl grandfather
grandmother hairdresser hero judge king knight magician man mermaid monster mother mummy ninja nurse painter pilot
pirate police postman prince princess queen sailor santa scarecrow scientist singer sister soldier student superhero
teacher thief vampire vet waiter witch wizard woman zombie
archery badminton ballet baseball basketball birthday bowling boxing camping chess christmas concert cycling dance drum
fishing flute football game goal golf guitar halloween harp hiking hockey holiday karate marathon maze movie music party
piano picnic race racket saxophone seesaw skating skiing slide soccer song surfing swimming swing taekwondo tennis
trampoline trumpet violin volleyball wedding wrestling xylophone yoga
build carry catch clap clean climb cry cut dig dive draw dream drink drive eat fall fight hide hug jump kick kiss laugh
listen look open play pull push read ride run shout sing sit sleep sneeze stand swim talk think throw walk wash whisper
wink work write yawn circle cross cube line spiral square triangle idea love luck magic peace secret time`;

const KOREAN = `
안녕 안녕하세요 네 아니요 고마워요 미안해요 좋아요 잘했어요 대박 다시 준비 잠깐 도와줘요 모르겠어요 재밌다 아깝다
빨강 주황 노랑 초록 파랑 보라 분홍 갈색 검정 하양 회색 하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉 열
동물 개 강아지 고양이 토끼 돼지 소 말 양 염소 닭 병아리 오리 거위 쥐 햄스터 다람쥐 호랑이 사자 표범 치타 곰 북극곰 판다
여우 늑대 너구리 사슴 순록 코끼리 기린 하마 코뿔소 얼룩말 낙타 당나귀 원숭이 고릴라 캥거루 코알라 나무늘보 고슴도치
두더지 수달 비버 스컹크 박쥐 새 참새 까치 까마귀 비둘기 갈매기 제비 독수리 부엉이 앵무새 공작 백조 타조 펭귄 홍학
딱따구리 물고기 금붕어 상어 고래 돌고래 물개 문어 오징어 해파리 불가사리 게 가재 새우 조개 해마 복어 거북이 악어 뱀
도마뱀 카멜레온 개구리 올챙이 달팽이 지렁이 애벌레 나비 벌 개미 거미 잠자리 매미 메뚜기 사마귀 무당벌레 모기 파리
반딧불이 사슴벌레 전갈 공룡 용 유니콘
과일 사과 배 바나나 포도 수박 딸기 귤 오렌지 레몬 복숭아 참외 멜론 감 밤 체리 키위 망고 파인애플 코코넛 토마토 채소
당근 오이 감자 고구마 옥수수 양파 마늘 파 고추 무 배추 호박 가지 버섯 콩 땅콩 브로콜리 밥 김밥 비빔밥 주먹밥 볶음밥
초밥 김치 라면 국수 짜장면 냉면 떡 떡볶이 송편 만두 순대 어묵 두부 달걀 계란 고기 삼겹살 치킨 소시지 햄 카레 피자
햄버거 핫도그 샌드위치 스파게티 감자튀김 샐러드 빵 식빵 붕어빵 도넛 케이크 와플 과자 쿠키 사탕 솜사탕 초콜릿 젤리 팝콘
아이스크림 팥빙수 치즈 버터 꿀 소금 설탕 물 우유 주스 콜라 커피 얼음 도시락
집 문 창문 지붕 벽 계단 굴뚝 울타리 침대 이불 베개 책상 의자 식탁 소파 옷장 서랍 거울 커튼 시계 모래시계 달력 액자 전등
전구 손전등 양초 성냥 텔레비전 리모컨 라디오 컴퓨터 노트북 키보드 마우스 전화기 휴대폰 카메라 이어폰 헤드폰 마이크
스피커 건전지 냉장고 세탁기 청소기 선풍기 에어컨 전자레인지 다리미 드라이기 냄비 프라이팬 주전자 그릇 접시 컵 병 숟가락
젓가락 포크 칼 도마 국자 빨대 칫솔 치약 비누 샴푸 수건 휴지 빗 욕조 변기 샤워기 빗자루 쓰레기통 양동이 바구니 상자
옷걸이 꽃병 화분 우산 부채 열쇠 자물쇠 지갑 돈 동전 저금통 가방 책 공책 연필 볼펜 지우개 자 가위 풀 테이프 필통 크레파스
붓 물감 종이 칠판 분필 지도 지구본 계산기 편지 봉투 우표 우체통 신문 사진 그림 망치 못 톱 도끼 삽 드라이버 사다리 밧줄
바늘 실 자석 나침반 돋보기 망원경 현미경 저울 온도계 주사기 약 반창고 소화기 인형 곰인형 로봇 장난감 풍선 비눗방울 연
팽이 주사위 퍼즐 공 선물 리본 종 호루라기 깃발 태극기 왕관 보물 보석 메달 트로피 방패 화살 활 폭탄 텐트 그물 닻 바퀴
옷 모자 안경 선글라스 마스크 목도리 장갑 양말 신발 운동화 구두 장화 슬리퍼 바지 반바지 청바지 치마 티셔츠 원피스 코트
잠옷 수영복 한복 앞치마 넥타이 허리띠 단추 지퍼 주머니 반지 목걸이 귀걸이 팔찌 헬멧 가면
얼굴 머리 머리카락 눈 눈썹 눈물 코 입 입술 이빨 혀 귀 수염 목 어깨 팔 손 손가락 손톱 주먹 배꼽 다리 무릎 발 발가락
발자국 뼈 해골 심장 뇌 근육 날개 꼬리 뿔 깃털
해 달 별 태양 지구 우주 행성 별똥별 하늘 구름 비 소나기 눈사람 눈송이 고드름 바람 번개 천둥 태풍 안개 무지개 노을 그림자
불 모닥불 불꽃놀이 연기 산 화산 언덕 절벽 동굴 숲 정글 사막 섬 바다 파도 해변 강 호수 연못 폭포 빙산 지진 홍수 돌 바위
모래 나무 소나무 대나무 야자수 나뭇잎 단풍 낙엽 뿌리 씨앗 새싹 도토리 꽃 장미 튤립 해바라기 벚꽃 무궁화 민들레 선인장
클로버 둥지 거미줄 봄 여름 가을 겨울 아침
자동차 버스 택시 트럭 기차 지하철 자전거 오토바이 킥보드 스케이트보드 썰매 유모차 휠체어 소방차 경찰차 구급차 굴착기
트랙터 탱크 비행기 헬리콥터 열기구 낙하산 로켓 우주선 인공위성 돛단배 요트 잠수함 뗏목 케이블카 신호등 횡단보도 도로
학교 교실 운동장 놀이터 도서관 병원 약국 은행 우체국 경찰서 소방서 시장 마트 편의점 빵집 식당 카페 미용실 영화관 박물관
미술관 동물원 수족관 놀이공원 수영장 공원 공항 항구 주유소 공장 농장 호텔 아파트 한옥 성 궁전 탑 교회 절 등대 풍차
터널 분수 피라미드 이글루 감옥 화장실 부엌 엘리베이터 에스컬레이터
사람 아기 어린이 가족 엄마 아빠 할머니 할아버지 친구 학생 선생님 의사 간호사 경찰 소방관 군인 요리사 농부 어부 화가 가수
배우 과학자 미용사 조종사 우주비행사 집배원 판사 탐정 마술사 광대 왕 여왕 왕자 공주 기사 해적 도둑 영웅 천사 요정 마녀
마법사 인어 산타 유령 귀신 도깨비 괴물 외계인 좀비 미라 흡혈귀 거인 허수아비
축구 야구 농구 배구 탁구 테니스 배드민턴 골프 볼링 수영 스키 스케이트 태권도 권투 씨름 양궁 역도 마라톤 달리기 줄넘기
줄다리기 등산 낚시 캠핑 소풍 여행 요가 발레 춤 노래 음악 피아노 기타 바이올린 북 드럼 장구 피리 나팔 하프 실로폰 탬버린
그네 시소 미끄럼틀 회전목마 롤러코스터 관람차 숨바꼭질 가위바위보 윷놀이 바둑 미로 게임 영화 생일 파티 결혼식 졸업식
크리스마스 설날 추석 운동회 공부 숙제 시험 청소 빨래 설거지 요리 목욕 양치 세수 잠 꿈 하품 재채기 감기 박수 악수 인사
웃음 윙크 사랑 하트 비밀 시간 동그라미 세모 네모 화살표 물음표`;

/** Short words first, since they tend to be the commoner ones. */
export const EVERYDAY_WORDS: readonly string[] = `${ENGLISH} ${KOREAN}`
  .trim()
  .split(/\s+/)
  .sort((a, b) => a.length - b.length);
