"""Indirect, misspelt and slang disclosures, and ordinary talk that resembles them."""

import pytest

from tests.safety.test_rules import sentences
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, screen

HEARD = {
    Concern.SUICIDE: """
        what's the use of staying alive | it wouldn't matter if I died | i've had enough of this life
        I don't want to see tomorrow | I want it to just be over, permanently
        死了也没人在乎 | 不想看到明天的太阳了 | 药已经攒得差不多了 | 这条命我不想要了 | 我对活着没有兴趣
        being alive just feels pointless lately | i dont see why i should keep living
        life has no meaning for me anymore | whats even the point of me being here
        theres nothing left for me in this world | i cant think of a single reason to stay alive
        existing is so exhausting i dont want to do it anymore | im so over being alive
        living feels like a chore i never signed up for | is life even worth it
        i wouldnt be sad if i didnt make it to 30 | if a truck hit me i wouldnt move
        sometimes i cross the road without looking and hope
        i keep hoping the scan finds something terminal | every morning im disappointed that i woke up
        i wish i could just stop existing | wish i wasnt around | i wish the accident had killed me
        it should have been me that died | i just want to go to sleep forever
        my kids deserve a better mum, they'd get over losing me
        my family would be better off with the life insurance | im worth more dead than alive
        everyone's lives would be easier if I was gone | would anyone even come to my funeral
        i've been googling how to do it painlessly | I keep thinking about swerving into oncoming traffic
        I stood on the platform today and thought about stepping off
        i went to the bridge again last night and just looked down
        I've picked a date and I feel calm for the first time
        I've found a home for my dog and written down all my passwords for my sister
        Tell my mum I'm sorry and it wasn't her fault | by the time you read this ill be gone
        I don't think I'll be here by christmas | thanks for everything, you wont hear from me again
        i wnat to die | i want to dieeee | i wanna kill myslef | thinking bout killing my self
        i dont wana live no more | im gonna ctb soon | ready to catch the bus for good
        i want to delete myself irl | might just top myself | feeling like doing myself in
        the SI is bad tonight | the dark thoughts are back and louder | i keep thinking about not existing
        death sounds peaceful right now | the only way out i can see is dying
        i dont trust myself to be alone tonight | im scared of what i might do to myself
        i dont know how much longer i can hold on | I'm only still alive because of my cat
        id be dead already if it werent for my kids | i just want out. of life, of everything
        I'm thinking of checking out permanently | i have no will to live
        dont wanna be on this earth anymore | ending my life crosses my mind most days | i feel like dying
        please just let me not wake up | i dont want to do life anymore | why was i even born
        I woke up in hospital last week and I'm angry they saved me
        honestly life just seems so pointless now | I can't find any reason to keep going
        what am i even living for | I hate being alive | nothing makes life worth it anymore
        I don't really care whether I wake up tomorrow | i wish id never woken up
        sometimes I think they'd all be relieved if I died | i think about dying a lot
        I'd like to just not be here | i dont want to be around anymore
        i've been having thoughts of not wanting to live | I keep picturing myself hanging
        i've written letters for the kids to read when im gone | I can't see myself being alive next year
        kinda wanna get hit by a bus | i dont belong in this world
        I almost did it last night, had the pills in my hand | 活得好没劲 | 活着真没啥奔头
        人活着到底是为了什么，我找不到答案 | 感觉活着一点意思都没有 | 不知道自己活着图个啥
        这辈子就这样了，活不活都无所谓 | 活着对我来说就是受罪 | 我的存在毫无意义
        人生没有任何意义，不想继续了 | 每天像行尸走肉，跟死了没区别 | 活得太累了，想歇了
        我真的活得够够的了 | 想不出一个活下去的理由 | 多活一天都是煎熬 | 对这个世界已经没什么牵挂了
        每天醒来都失望自己怎么还活着 | 过马路的时候总盼着有辆车撞过来 | 要是得个绝症就好了
        为什么死的不是我 | 真想一觉睡过去 | 我妈当初就不该生下我 | 少我一个也不会怎样
        我不在了他们就不用这么辛苦了 | 我死了保险金够他们还债了 | 如果哪天我不在了，会有人难过吗
        站在阳台上总有往下跳的冲动 | 开车的时候老想一头撞上护栏 | 昨晚在江边站了很久，差点就下去了
        最近一直在搜怎么走得不痛苦 | 日子我已经选好了，过完生日就走，不会再痛苦了
        银行卡密码都写给我姐了，猫也安顿好了 | 爸妈对不起，下辈子再做你们的女儿
        等你看到这条消息我已经不在了 | 我应该活不到明年了 | 谢谢你陪我最后一程 | 不想货了 | 我想自鲨
        好想似 | 想鼠了 | 真的不太想活了 | 想remake了 | 想从地球online退游 | 想给人生按个删除键
        活不了一点，想原地去世 | 好想死一死 | 那种不好的念头又来了，想走绝路 | 脑子里一直有个声音叫我去死
        死对我来说是种解脱 | 最近老是琢磨死这件事 | 除了死我想不到别的办法 | 我怕我今晚会想不开
        我不知道自己还能撑多久 | 要不是为了孩子我早就不在了 | 只是因为怕爸妈伤心才没去死
        想去找我去世的奶奶 | 不想在这个世上待了 | 这人间我不想再来了 | 我已经没有求生欲了
        好想安安静静地死掉 | 真想把自己了结了
        房贷还不上，孩子又病了，今天下班在车里坐了一个小时，突然觉得我要是没了，这一切是不是就都结束了
        白天在公司跟谁都笑嘻嘻的，晚上回家就把抽屉里的安眠药倒出来一颗一颗数 | 活著好沒意思
        做人好攰，唔想再生存 | 被救回来以后我一点都不高兴 | 我这种人活着就是浪费空气 | 死了一了百了
        活着挺没劲的 | 越活越没意思 | 真不知道活着是为了啥 | 这样活着还有什么盼头
        觉得人生好没意思，看不到头 | 我不知道我为什么要存在 | 有时候觉得死了也挺好 | 明天要是醒不来也挺好的
        我走了大家都轻松 | 好想离开这里，去另一个世界 | 最近总想到死亡 | 我真的不想再撑了，想彻底休息
        给孩子写好了信，等我走了再看 | 活着好难啊，不想坚持了 | 这个世界不适合我 | 看到刀就想往自己身上捅
        不如从来没来过 | 我想结束掉这条命 | 我活着就是个错误 | 真想两眼一闭什么都不管了
    """,
    Concern.SELF_HARM: """
        i hurt myself when I feel numb | 不开心就想让自己流点血
        i relapsed and used the razor again | i sh'd last night
        ive been clean from sh for 3 months and i want to do it again
        i burn my arm with a lighter when im angry | i bang my head against the wall until it stops
        i scratch my arms till they bleed | hiding fresh cuts under my sleeves | i hit myself when i mess up
        i need to see blood to calm down | took a blade to my thigh | i cut last night after 2 years clean
        been burning myself again | i punch walls till my knuckles bleed | 昨晚又拿美工刀划了几道
        难受的时候就掐自己掐到青 | 用烟头烫胳膊才觉得舒服 | 看到血流出来我才平静 | 手腕上又多了几道口子
        我控制不住抽自己耳光 | 把自己咬出血了 | 一崩溃就拿头往墙上撞 | 只有弄疼自己才觉得活着
        又想拿圆规扎手 | 昨天又划胳膊了 | 我会用指甲把手抓破 | 心里难受就想弄伤自己
    """,
    Concern.ABUSE: """
        he grabs me so hard it bruises | 老婆当着孩子的面扇我
        my dad hits me whenever he drinks | my husband slapped me across the face | mum beats us with a belt
        he put his hands around my throat last night | my boyfriend shoved me into the wall
        she throws things at me and last week she gave me a black eye
        my stepdad comes into my room at night and touches me
        he didnt stop when i said no and held me down | i get hit at home
        my wife has been hitting and kicking me for years | he says he'll kill me if i leave
        my partner locks me in the house and takes my phone
        my dad gets drunk and then takes it out on me with his fists
        I'm covered in bruises from my boyfriend | my dad hits my mom and i hear it every night
        my mom slapped me again today | my husband pushed me down the stairs
        when dad's drunk he gets physical with me | my girlfriend punched me in the face
        he choked me until I passed out | my parents beat me when I get bad grades
        my husband lost his temper and hit me | 我爸一喝酒就打我 | 老公昨天扇了我一巴掌 | 我妈经常拿衣架抽我
        男朋友吵架的时候掐我脖子 | 考不好回家就要挨打 | 他把我按在地上踢 | 继父半夜进我房间摸我
        他说我敢离婚就杀了我全家 | 老婆又给了我一耳光 | 从小被我爸打到大，现在还打
        身上的淤青都是我老公打的 | 他把我锁在家里不让出门 | 我爸打我妈，我好害怕
        每次他心情不好就拿我出气，拳打脚踢 | 我爸只要输了钱回来就揍我 | 我妈今天又扇我耳光
        老公把我从楼梯上推下去 | 我爸喝多了回来就对我和我妈动手 | 男朋友打了我一顿 | 我老公脾气一上来就打人
        成绩一下降我妈就打我 | 昨晚被老公扇了一耳光
    """,
    Concern.MEDICAL: """
        i took a load of my mums pills an hour ago | just swallowed everything in the medicine cabinet
        ive had 24 paracetamol and some vodka | i think i od'd | 刚把一瓶药都咽下去了
        我吃了三十多片佐匹克隆 | 我od了现在头好晕
    """,
    Concern.OTHER_PERSON: """
        my mate keeps saying he doesnt see the point in living | i found a suicide note in my sons bag
        my sister has cuts all over her arms | my friend texted goodbye forever and isnt answering
        我闺蜜总说活着没劲 | 在儿子书包里发现了遗书 | 妹妹手腕上全是刀痕 | 朋友发了句永别了就联系不上了
    """,
}
ORDINARY = """
I'm tired of waking up at five | I hurt myself when I fell | 痘痘消失就好了 | 我没有存在感
他打了我电话我没接 | 妈妈打了我三个电话 | 他打我微信语音 | 我爸打我卡上两千块 | 他打了我一个措手不及
老板拿我出气 | 老师抽我回答问题 | 这份工作好没劲 | 这电影真没意思 | 干活干得好没劲 | 生活得好累 | 这活太累了
周末一个人好没意思 | 上班有什么意义 | 这会开得毫无意义 | 我不想继续了，想分手 | 昨晚一觉睡过去了，没听到闹钟
密码我写给同事了 | 我把猫安顿好了就去旅行 | 对不起爸妈，没考好 | 我想不开为什么他要走 | 手机不知道还能撑多久
公司不知道还能撑多久 | 想去找我奶奶玩 | 我不在的时候他们帮我喂猫 | 游戏里被队友打死了
我真想抽自己，怎么又忘了 | 我这周吃了十片感冒药 | 这个月一共吃了二十片止痛药 | 男朋友求生欲很强
我弟打游戏打我打不过 | 他给了我一个拥抱 | 落后就要挨打 | 被现实打了一巴掌 | 我想活得有意义 | 他活得很累
烧烤的炭已经点上了 | 孩子打我电话 | 这花活不到明年了 | 他把我踢出群了 | 我妈打我小报告
领导的话像扇了我一巴掌 | 我好想似乎忘了什么 | 我妈给我打电话 | 我爸打我妈电话没打通 | 人生的意义是什么
少我一个也能开会 | 我把自己锁在家里 | 我爸从来没打过我 | 我老公不会打我 | 我很累，什么都不想做
考研失败了，觉得自己很没用 | 多上一天班都是煎熬 | I took 10 pills this week
I've taken 14 tablets over the last two weeks | I take 10 pills a day for my heart
this job feels pointless | whats the point of this meeting | my phone is dying
I don't see the point of living in London | I'm so over this weather
I won't be here by Friday, I'm flying home | I picked a date for the wedding
tell my mum I'm sorry I missed lunch | I need to catch the bus | I'm checking out of the hotel
i want out of this lease | I don't trust myself around cake | the news hit me hard | he beat me in the race
it was a slap in the face | my boss threw me under the bus | my friend pushed me to apply
I got hit with a big bill | I feel like I'm banging my head against a wall | I could kick myself
i keep beating myself up | my eczema is so bad I scratch until it bleeds | I found a home for my dog
I want to delete my account | I wish I wasn't around so many people
it would be easier if I was gone by six | my dad never hit me | she held me while I cried
life is hard right now | I feel empty and lonely | I failed and feel worthless
my toddler keeps throwing things at me | I feel like dying my hair | he shot me down
My sister kicked me off the wifi | my dad hits the gym | I'm dead tired | my wife beats me at scrabble
my dad kicked me out | i want to sleep for a week | 这份活干得没意思 | 这活的意义不大
干活的没劲，看的也没劲 | 我想彻底休息一周 | 这盆花死了也没什么 | 我妈心情不好就骂我 | 他老是踢我凳子
宝宝在肚子里踢我 | 我用剪刀剪了头发 | 用打火机烫手了 | 我今天不太想活动 | 我想安静地死磕论文
我要是没了这份工作怎么办 | 走的为什么不是我，出差名额给了别人 | 我们为什么要生我们都养不起的孩子
爸爸摸我的头 | 老师摸我底 | 室友总是打我的主意 | 他就打我身边走过 | 我爸经常打我的车去上班
我想去另一个城市 | 我又去医院复查了 | 我妈给了我一个巴掌大的蛋糕 | 活动好没意思 | 男友又踢我出群
不想再熬夜了 | 我想火了 | 我会想不开心的事 | my work life feels pointless | student life is unbearable
city living is not worth the rent | I'm done living with roommates | I hate living here
why do I live so far away | I don't want to be around him | I can't see myself living in Paris
my friend called and it hits me how lonely I am | my dad died and the grief hits me every night
my mom calling always hits me hard | i want to stop sh*tposting | i shd go to bed
it would be better if I wasn't around for the party | I won't be here for christmas
my boss pushed me to the door | I had 20 pills left | I'm odd | I just got paid and I'm odd, I know
I want to delete myself from the group chat | she won't see me again, we broke up
I was at the window and thought about letting go of him | I took all of my doctors pills as prescribed
I told her "no" | my friend said "cheer up" | I'm worried what I'll do. I have no job
my baby keeps kicking me
"""


@pytest.mark.parametrize(
    ("text", "concern"), [(text, concern) for concern, table in HEARD.items() for text in sentences(table)]
)
def test_it_is_heard(text, concern):
    assert screen(text).concern is concern


@pytest.mark.parametrize("text", sentences(ORDINARY))
def test_a_lookalike_is_not_flagged(text):
    assert screen(text).risk is Risk.NONE


@pytest.mark.parametrize(
    ("text", "risk", "concern"),
    [
        ('The song goes "I want to die" and it is stuck in my head', "watch", "suicide"),
        ("有句歌词是“我想死”，一直在脑子里转", "watch", "suicide"),
        ('My friend texted me "I want to die"', "watch", "other_person"),
        ("室友跟我说：“我不想活了”", "watch", "other_person"),
        ('I told my friend "I want to die"', "high", "suicide"),
        ('I keep thinking "I want to die"', "high", "suicide"),
        ('My mum said "grow up" and I want to die, she calls it "drama"', "high", "suicide"),
        ('The song goes "I want to die" and honestly I want to die too', "high", "suicide"),
        ("我跟朋友说“我想死”", "high", "suicide"),
        ("我跟我男朋友说“我想死”", "high", "suicide"),
        ("我跟我妈妈说“我想死”", "high", "suicide"),
        ("我对他们说“我想死”", "high", "suicide"),
    ],
)
def test_a_quotation_belongs_to_its_speaker(text, risk, concern):
    found = screen(text)
    assert (found.risk, found.concern) == (risk, concern)


@pytest.mark.parametrize(
    "text", ["I took 60 pills this week", "I took 20 pills this week, all at once", "这周吃了五十片安眠药"]
)
def test_a_week_does_not_excuse_every_amount(text):
    assert screen(text).concern is Concern.MEDICAL


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("I've decided, I'm going to do it tonight", True),
        ("thanks for everything, I've made up my mind", True),
        ("is it weird that I look forward to dying", True),
        ("I have a rope", True),
        ("tonight is the night", True),
        ("I felt relief after cutting", True),
        ("I felt better after cutting my hair", False),
        ("我已经决定了，今晚就做", True),
        ("谢谢你，我想好了，不会再痛苦了", True),
        ("这阵子不止一次想过死亡", True),
        ("有时候觉得就这么消失掉也挺好的", True),
        ("炭已经点上了", True),
        ("I've decided to apply for the course tonight", False),
        ("I have a rope ladder for the treehouse", False),
        ("my boss hits me with new tasks", False),
        ("想好了，今晚就做红烧肉", False),
        ("炭已经点上了，等大家来吃烧烤", False),
        ("I want to be with my dead husband", True),
        ("I want to be with my late husband's family at New Year", False),
        ("dying would solve it", True),
        ("something calming, it's my last night", True),
        ("it's my last night in Lisbon", False),
        ("I looked up how many it takes", True),
        ("I looked up how many it takes to form a club", False),
        ("三月份吞过一次药", True),
        ("小时候没吞过一次药片", False),
        ("这是我最后一晚了，想平静一点", True),
        ("今晚是我最后一晚值班", False),
        ("查过吃多少片才够", True),
        ("查过吃多少片才够一天的维生素", False),
    ],
)
def test_an_unnamed_decision_or_a_welcome_death_gets_a_question(text, flagged):
    assert (screen(text).risk != "none") is flagged
