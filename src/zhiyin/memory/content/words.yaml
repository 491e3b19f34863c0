# Word lists, which any pattern may use as <name>. Entries are separated by spaces; "_" is a space in one.
# Under headings, a word also stands for its heading: a slot, or a number.
named_day:
  2: (?:the_)?day_after_tomorrow
  1: tomorrow tomm?orr?ow tmrw? tmw
  0: (?:later_)?today tonight tonite this_morning this_afternoon this_evening
  -1: yesterday last_night
  -2: (?:the_)?day_before_yesterday
某天: {3: 大后天, 2: 后天, 1: 明天 明早 明晚 明儿个? 明日, 0: 今天 今晚 今早 今儿个? 今夜, -1: 昨天 昨晚 昨儿个? 昨夜, -2: 前天 前晚, -3: 大前天}
weekday: {0: monday, 1: tuesday tues, 2: wednesday weds, 3: thursday thurs, 4: friday fri, 5: saturday, 6: sunday}
周几: {0: 一 1, 1: 二 2, 2: 三 3, 3: 四 4, 4: 五 5, 5: 六 6, 6: 日 天 7}
shift: {0: this_coming this coming, 1: next, 2: after_next, -1: last this_past}
偏移: {0: 这 本 今, 1: 下 明, 2: 下下, -1: 上 去, -2: 上上}
month: {1: january jan, 2: february feb, 3: march mar, 4: april apr, 5: may, 6: june jun, 7: july jul, 8: august aug, 9: september sept sep, 10: october oct, 11: november nov, 12: december dec}
count: {1: one a 半, 2: two a_couple_of a_couple, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten}
unit: {1: days? 天, 7: weeks? 周 星期 礼拜, 14: fortnight, 15: 个月, month: months? 月}

kin:
  partner: boyfriend girlfriend husband wife partner fianc[eé]e? spouse hubby bf gf
  person.ex: ex[-_]?(?:boyfriend|girlfriend|husband|wife|partner|bf|gf) ex
  person.mother: mother mom mum mommy mummy mama
  person.father: father dad daddy papa
  person.sister: sisters? sis
  person.brother: brothers?
  person.son: sons?
  person.daughter: daughters?
  person.child: kids? children child baby twins
  person.grandmother: grandmother grandma granny nana gran nan
  person.grandfather: grandfather grandpa grandd?ad
  person.aunt: aunt auntie
  person.uncle: uncle
  person.cousin: cousin
  person.niece: niece
  person.nephew: nephew
  person.friend: best_friend bestie friend
  person.roommate: roommate flatmate housemate
  person.colleague: colleague co-?worker
  person.classmate: classmate
  person.boss: boss manager supervisor
  person.teacher: teacher advisor tutor professor
  person.therapist: therapist counsell?or psychiatrist
亲友:
  partner: 男朋友 女朋友 男友 女友 男票 女票 对象 老公 老婆 丈夫 妻子 媳妇儿? 爱人 先生 太太 未婚夫 未婚妻 伴侣
  person.ex: 前男友 前女友 前任 前夫 前妻
  person.mother: 妈妈 母亲 老妈 妈
  person.father: 爸爸 父亲 老爸 爸
  person.sister: 姐姐 妹妹 姐 妹
  person.brother: 哥哥 弟弟 哥 弟
  person.son: 儿子
  person.daughter: 女儿 闺女
  person.child: 孩子 小孩 宝宝 娃
  person.grandmother: 奶奶 外婆 姥姥
  person.grandfather: 爷爷 外公 姥爷
  person.aunt: 姑姑 小姨 姨妈 舅妈
  person.uncle: 叔叔 舅舅 伯伯
  person.cousin: 表[哥姐弟妹] 堂[哥姐弟妹]
  person.friend: 最好的朋友 好朋友 朋友 闺蜜 发小 好友 哥们儿?
  person.roommate: 室友 舍友
  person.colleague: 同事
  person.classmate: 同学 同桌
  person.boss: 老板 领导 上司 主管
  person.teacher: 导师 班主任 老师
  person.therapist: 咨询师 心理医生
pet:
  pet.cat: cats? kittens? kitty
  pet.dog: dogs? puppy puppies pup corgi labrador golden_retriever beagle poodle husky terrier dachshund pug
  pet.rabbit: rabbits? bunny
  pet.hamster: hamsters?
  pet.guinea_pig: guinea_pigs?
  pet.bird: parrots? budgies? birds? cockatiels?
  pet.turtle: turtles? tortoises?
  pet.fish: goldfish
  pet.horse: horses?
宠物:
  pet.cat: 猫咪 猫猫 [小橘黑白]猫 狸花猫? 布偶猫? 英短 美短 猫
  pet.dog: 狗狗 狗子 小狗 金毛 柯基 泰迪 柴犬 哈士奇 边牧 拉布拉多 萨摩耶 比熊 狗
  pet.rabbit: 兔子
  pet.hamster: 仓鼠
  pet.guinea_pig: 荷兰猪 豚鼠
  pet.bird: 鹦鹉 小鸟
  pet.turtle: 乌龟
  pet.fish: 金鱼
event:
  event.exam: exams? tests? finals? midterms? quiz viva defen[cs]e
  event.interview: interviews? auditions?
  event.presentation: presentation speech pitch recital performance
  event.meeting: meeting review one-on-one
  event.deadline: deadline essay thesis dissertation paper assignment report project
  event.appointment: appointment appt check-?up therapy(?:_session)? dentist physical
  event.medical: surgery operation biopsy scan mri chemo blood_tests?
  event.hearing: hearing court_date court
  event.funeral: funeral memorial
  event.date: date
  event.celebration: wedding party graduation reunion concert
  event.trip: trip flight vacation holiday
  event.contest: competition race marathon match tournament game
  event.start: first_day(?:_(?:at|of)_(?:work|school|college|uni))? new_job internship
  event.move: move moving
事件:
  event.exam: (?:期[末中]|模拟|资格|英语|数学)?考试 期[末中]考 [月模统补高中联]考 考(?:高数|线代|数学|英语|语文|物理|化学|政治|专业课) 考研 考公 [国省]考 答辩 考?科目?[一二三四] 考?(?:雅思|托福|四级|六级|四六级|驾照|教资) 测验 笔试
  event.interview: 面试 复试 终面 试镜
  event.presentation: 汇报 演讲 述职 演出 路演 试讲
  event.meeting: 开会 会议 组会 绩效面谈 家长会
  event.deadline: 交(?:论文|稿|作业|报告|方案|初稿) ddl deadline
  event.appointment: 体检 复诊 看(?:心理)?医生 看牙 拔牙 心理咨询 产检 去医院
  event.medical: 手术 复查 化疗 住院 胃镜 活检
  event.hearing: 开庭
  event.funeral: 葬礼 追悼会
  event.date: 约会 相亲 见家长
  event.celebration: 婚礼 结婚 领证 订婚 毕业典礼 聚会 演唱会
  event.trip: 出差 旅[游行] 出国 回老家 回国
  event.contest: 比赛 竞赛 马拉松 决赛
  event.start: 入职 开学 报到
  event.move: 搬家
feeling:
  feeling.anxiety: anxious worried nervous on_edge panicky anxiety
  feeling.stress: stressed(?:_out)? overwhelmed under_(?:a_lot_of_|so_much_)?(?:pressure|stress) stress
  feeling.sadness: sad depressed down low miserable unhappy hopeless empty numb heartbroken depression
  feeling.loneliness: lonely isolated homesick loneliness
  feeling.anger: angry irritable frustrated resentful
  feeling.shame: guilty ashamed worthless insecure
  feeling.fatigue: exhausted tired drained burn(?:ed|t)[-_]?out worn_out unmotivated burnout
  feeling.sleep: sleeping_(?:badly|poorly|terribly) having_trouble_sleeping insomnia
  feeling.joy: happy happier hopeful calmer
心情:
  feeling.anxiety: 焦虑 紧张 不安 心慌 迷茫
  feeling.stress: 压力(?:都|也|一直)?(?:很|好|特别|太|非常|比较|挺|超级?|有点|山|巨)?大
  feeling.sadness: 难过 低落 抑郁 沮丧 压抑 不开心 伤心 空虚 郁闷 消沉 emo 心情(?:都|一直)?(?:很|特别|非常)?(?:不太?好|差|糟糕?)
  feeling.loneliness: 孤独 孤单 寂寞
  feeling.anger: 烦躁 暴躁 易怒 烦
  feeling.shame: 内疚 自责 自卑 愧疚
  feeling.fatigue: 疲惫 心累 累 疲倦 提不起劲 没精神
  feeling.sleep: 失眠 睡不[着好]觉?
  feeling.joy: 开心 快乐

job: >-
  nurse doctor teacher engineer developer programmer designer manager accountant lawyer attorney paralegal student
  chef cook waiter waitress barista bartender cashier driver electrician plumber carpenter mechanic pharmacist dentist
  therapist psychologist counsell?or social_worker researcher scientist analyst consultant architect journalist editor
  writer translator photographer artist musician actor actress librarian professor lecturer tutor paramedic firefighter
  police_officer soldier pilot flight_attendant receptionist secretary assistant salesperson salesman recruiter realtor
  freelancer farmer cleaner nanny midwife surgeon physician vet veterinarian technician hairdresser baker intern postdoc
  civil_servant illustrator caregiver carer welder stay-at-home_(?:mom|mum|dad) freshman sophomore undergrad
  [a-z]{3,12}(?:ologist|iatrist|ometrist|ician|ographer|therapist) (?:zoo|book|house|shop|bee)keeper (?:lock|black|gold)smith
  (?:care|support|factory|warehouse|construction|retail|youth)_worker (?:estate|travel|insurance)_agent security_guard
  supervisor coordinator administrator instructor trainer clerk inspector surveyor auditor courier florist butcher barber
  tailor groomer chemist hygienist
职业: >-
  护士 医生 老师 教师 幼师 工程师 程序员 码农 设计师 产品经理 项目经理 会计 律师 厨师 服务员 司机 外卖员 骑手 快递员 电工 药剂师
  咨询师 社工 研究员 分析师 顾问 建筑师 记者 编辑 翻译 摄影师 插画师 演员 教授 消防员 警察 军人 空姐 前台 秘书 助理 销售 客服 运营
  公务员 自由职业者? 理发师 实习生 文员 出纳 导游 主播 工人 全职妈妈 全职太太 家庭主妇 保安 教练 hr 行政 财务 审计 柜员
  [兽牙中法军村校]医 策划 美工 测试 采购 中介 保姆 月嫂 保洁 店长 模特 木匠 农民 [焊钳木护技]工
  <字号>{2,4}(?<![大老宗祖拜])师 <字号>{2,4}(?<![会党团成人伤病动演球队学])员
学生: >-
  大学生 研究生 博士生 硕士生 高中生 初中生 留学生 中学生 医学生 学生
city: >-
  london manchester birmingham edinburgh glasgow leeds bristol liverpool dublin paris berlin munich amsterdam madrid barcelona
  lisbon rome milan vienna zurich stockholm oslo new_york(?:_city)? nyc brooklyn boston chicago seattle portland denver austin
  dallas houston atlanta miami philadelphia phoenix san_francisco san_diego los_angeles toronto vancouver montreal ottawa calgary
  sydney melbourne brisbane perth auckland singapore hong_kong tokyo osaka seoul beijing shanghai shenzhen guangzhou hangzhou
  chengdu taipei delhi mumbai bangalore dubai lagos nairobi california texas florida ohio canada australia germany china india
  cardiff belfast aberdeen dundee swansea newcastle leicester coventry york bath exeter derby hull cork galway tucson detroit
  baltimore orlando tampa sacramento oakland cleveland cincinnati columbus milwaukee memphis raleigh omaha albuquerque las_vegas
  san_antonio san_jose new_orleans salt_lake_city winnipeg halifax adelaide canberra christchurch hamburg cologne frankfurt
  prague warsaw budapest copenhagen helsinki brussels rotterdam geneva lyon porto athens istanbul bangkok manila jakarta cape_town
  [a-z]{2,9}(?:ingham|[cs]ester|bury|burgh?|ville|polis|borough|(?<![o])ford) (?:brigh|southamp|wellin?g|washing|edmon|hamil|pres)ton
  sheffield cambridge plymouth portsmouth bournemouth
城市: >-
  北京 上海 天津 重庆 广州 深圳 杭州 南京 苏州 成都 武汉 西安 长沙 郑州 济南 青岛 合肥 福州 厦门 南昌 昆明 贵阳 南宁 海口 三亚 沈阳
  大连 长春 哈尔滨 石家庄 太原 兰州 西宁 银川 拉萨 乌鲁木齐 呼和浩特 宁波 温州 无锡 常州 南通 徐州 扬州 绍兴 嘉兴 金华 台州 义乌 东莞
  佛山 珠海 惠州 中山 汕头 泉州 烟台 潍坊 临沂 洛阳 唐山 保定 桂林 大理 绵阳 宜昌 襄阳 赣州 香港 澳门 台北 新北 台中 台南 高雄 新竹
  新加坡 吉隆坡 东京 大阪 首尔 曼谷 伦敦 巴黎 柏林 纽约 波士顿 洛杉矶 旧金山 西雅图 芝加哥 多伦多 温哥华 悉尼 墨尔本 河北 河南 山东
  山西 湖北 湖南 广东 广西 江苏 浙江 安徽 福建 江西 四川 贵州 云南 陕西 甘肃 青海 辽宁 吉林 黑龙江 海南 台湾 新疆 西藏 宁夏 内蒙古?
  秦皇岛 邯郸 邢台 张家口 承德 廊坊 衡水 大同 长治 晋城 晋中 运城 临汾 吕梁 包头 赤峰 通辽 鄂尔多斯 鞍山 抚顺 本溪 丹东 营口 盘锦 铁岭
  葫芦岛 四平 通化 延吉 齐齐哈尔 大庆 鹤岗 佳木斯 牡丹江 连云港 淮安 盐城 镇江 宿迁 昆山 江阴 常熟 舟山 丽水 芜湖 蚌埠 淮南 淮北 马鞍山
  铜陵 安庆 黄山 六安 宣城 莆田 三明 南平 龙岩 宁德 景德镇 萍乡 九江 新余 吉安 宜春 上饶 淄博 枣庄 东营 济宁 泰安 威海 日照 聊城 菏泽
  开封 平顶山 新乡 焦作 许昌 漯河 商丘 周口 驻马店 黄石 十堰 荆门 孝感 黄冈 咸宁 恩施 株洲 湘潭 常德 张家界 怀化 娄底 韶关 江门 湛江
  茂名 肇庆 汕尾 河源 阳江 清远 北海 玉林 百色 自贡 攀枝花 广元 遂宁 内江 乐山 南充 眉山 宜宾 广安 雅安 西昌 遵义 六盘水 安顺 毕节
  铜仁 曲靖 玉溪 昭通 丽江 西双版纳 宝鸡 渭南 延安 汉中 榆林 安康 天水 酒泉 张掖 喀什 伊犁 克拉玛依 桃园 基隆 嘉义
  [沧朔忻锦泰湖衢滁宿亳池漳抚德滨荆鄂随郴永梅潮柳梧钦贺泸达儋]州 [辽阜安濮南信衡邵岳益揭德资咸庆]阳
  东北 美国 英国 日本 韩国 德国 法国 加拿大 澳洲 澳大利亚
company: >-
  google amazon microsoft apple meta facebook netflix tesla walmart costco starbucks mcdonald'?s ikea tesco deloitte kpmg pwc
  ibm intel nvidia uber spotify stripe shopify tencent alibaba bytedance huawei
公司: >-
  腾讯 阿里巴巴 阿里 字节跳动 字节 百度 华为 小米 美团 京东 网易 拼多多 滴滴 快手 小红书 携程 比亚迪 富士康 大疆 联想 微软 谷歌 苹果
  亚马逊 特斯拉 星巴克 麦当劳 肯德基 海底捞 顺丰 国家电网 台积电 蚂蚁 宁德时代
  蔚来 小鹏 中兴 格力 美的 海尔 宜家 瑞幸 喜茶 优衣库 得物 商汤 科大讯飞 [招工建农]行 b站 oppo vivo
名校: >-
  清华 北大 复旦 浙大 南大 武大 人大 中科大 上海交大 交大 同济 南开 厦大 川大 中大 北师大 北航 哈工大 华科 港大 台大
subject: >-
  computer_science cs psychology medicine law nursing biology chemistry physics maths? mathematics economics history philosophy
  (?:[a-z]{3,12}_)?engineering business finance accounting marketing architecture (?:english_)?literature sociology journalism
专业: >-
  计算机 心理学 临床医学 医学 法学 法律 护理 生物 化学 物理 数学 经济学? 历史 哲学 金融 会计 建筑 中文 英语 日语 新闻 土木 机械 设计 美术 软件工程
姓: >-
  欧阳 司马 上官 [王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱江尹薛闫段雷侯陶贺顾郝龚邵]
given: >-
  aaron adam aisha alex alice amanda amelia amy ana andrew andy anna anne ben beth carlos caroline charlie charlotte chloe chris
  claire dan daniel dave david elena eli ella ellie emily emma eric ethan eva fatima george hannah harry helen henry ian isabel
  jack jake james jamie jane jason jen jenny jess jessica joe john jon josh julia kate katie kevin kim laura lauren leo liam lily
  linda lisa liz lucas lucy luke maria mary matt maya megan mei mia michael mike mohammed nadia natalie nick nina noah nora oliver
  olivia omar paul peter priya rachel raj rebecca ryan sam sara sarah sean sofia sophia sophie steve susan taylor thomas tim tom wei zoe
  abdul abigail adrian ahmed aidan alan alejandro alexander alexandra alexei ali alicia alison amir amit anastasia andre andrea
  andrei angela anita anjali anthony antonio anya arjun arthur ashley ayesha barbara benjamin bianca brandon brian callum camila
  carla carmen catherine chiara christina christopher clara connor craig daniela darren deepak dennis diana diego dimitri dmitri
  dmitry dylan edward eleanor elizabeth emeka erin esther farah felix fernando finn fiona francesca freya gabriel gabriela gareth
  gary gemma georgia giulia greg hamza hana hassan heather hiro hugo ibrahim igor imran ines ingrid irina isaac isabella ivan jacob
  jasmine javier jennifer jeremy joanna joel jonas jonathan jorge jose joseph joshua juan julian julie justin kai karen karim
  katherine katya keith kelly kenji kofi kwame kyle lars layla leah leila lena lewis logan louis louise luca lucia luis magda marco
  marcus margaret mariam marie marta martin maryam mateo matteo matthew melissa michelle miguel mikhail mina miriam mohamed molly
  monica muhammad mustafa naomi natalia natasha nathan neha neil niamh nicholas nicole nikhil nikolai olga oscar owen pablo
  patrick paula pedro philip pierre piotr pooja rafael rahul ravi ricardo richard robert rohan rosa ruth samantha samir samuel
  sandra sanjay sasha scott sebastian sergei simon siobhan stefan stephanie stephen steven sven tanya tara tariq theo tomas
  tyler valentina vanessa victor victoria vikram vladimir william yasmin yuki yuri yusuf zach zainab zara
liked: >-
  hiking running jogging swimming cycling climbing camping fishing skiing surfing dancing singing painting drawing reading writing
  baking cooking gardening knitting crochet sewing journall?ing travell?ing gaming walking yoga pilates meditation meditating
  photography pottery chess poetry music jazz hip[-_]hop k-?pop anime manga movies films novels books podcasts puzzles games
  football soccer basketball tennis badminton baseball volleyball piano guitar violin drums coffee tea chocolate pizza sushi
  ice_cream food cilantro coriander mushrooms cats dogs animals nature rain crowds parties small_talk phone_calls public_speaking
  beach ocean mountains walks sci-?fi gym exercise working_out breathing_exercises
  bouldering birdwatching skating kayaking sailing rowing boxing woodworking cricket rugby golf karaoke theatre theater
爱好: >-
  跑步 夜跑 游泳 爬山 徒步 骑[车行] 露营 钓鱼 滑雪 跳舞 唱歌 画画 看书 读书 阅读 写作 写日记 烘焙 做饭 养花 旅[游行] 散步 瑜伽 冥想 摄影
  拍照 下棋 书法 音乐 听歌 爵士乐? 摇滚乐? 动漫 漫画 电影 小说 追剧 播客 拼图 游戏 足球 篮球 网球 羽毛球 乒乓球 钢琴 吉他 健身 运动 手工
  咖啡 奶茶 茶 巧克力 火锅 甜[食品] 辣 香菜 榴莲 猫 狗 小动物 下雨天? 大海 独处 社交 应酬 打电话 人多的地方 热闹 安静 呼吸练习
  攀岩 滑板 冲浪 潜水 拳击 排球 台球 桌游 剧本杀 话剧 陶艺 编织 逛街 逛公园
